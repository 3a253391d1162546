// A newcomer is offered the first level once: on the empty board of their first launch, until they make a guess.
import { computed, watchEffect, type Ref } from 'vue';
import type { BoardView } from '../../model/board-view';
import { say } from '../../model/say';
import { gameInPlay, type Needs } from '../context';
import { controlFor, controlsOf, type Controls } from '../control-names';

function howToAccept(controls: Controls): string {
  const key = controlFor(controls, 'course');
  if (controls.device === 'pointer') return say.prompts.offer.click;
  return key ? say.prompts.offer.press({ key }) : say.prompts.offer.fromHome;
}

export function courseOffer(
  context: Needs<'play' | 'preferences' | 'power' | 'input' | 'present'>,
): Readonly<Ref<BoardView['offer']>> {
  const { play, preferences, power } = context;
  const isNewcomer = preferences.current.offersCourse;
  const isShown = computed(() => {
    const game = gameInPlay(context);
    const isEmpty =
      context.present(game).isOriginal && game.board.moves.length === 0 && !play.state.hasMoved;
    return isNewcomer && isEmpty && power.state === 'on';
  });
  watchEffect(() => {
    if ((isShown.value || play.state.hasMoved) && preferences.current.offersCourse)
      preferences.change({ offersCourse: false });
  });
  return computed(() =>
    isShown.value
      ? { words: say.prompts.offer.words, how: howToAccept(controlsOf(context)) }
      : null,
  );
}
