import { computed, type Ref } from 'vue';
import { isPlaying } from '../../../src-shared/engine/board';
import { isFull } from '../../../src-shared/engine/draft';
import { hintRefusalIn } from '../../../src-shared/games/kinds';
import type { ShownHint } from '../../../src-shared/play/shown-hint';
import { isStriking } from '../../../src-shared/play/purpose';
import { STANDARD } from '../../input/pad-buttons';
import type { BoardButton } from '../../model/intent';
import { say } from '../../model/say';
import { controlsOf, type Controls } from '../control-names';
import type { StartNeeds } from '../starting/offer-game';
import { boardEffects, nextGameOnOffer, type Effects } from './board-commands';
import { submitsWhenFull } from './row-controls';

/** All that the prompts and the card need in order to say what to press. */
export interface Guide {
  readonly controls: Controls;
  readonly effects: Effects;
  /** Whether the row will be played by the symbol that fills it. A row that is already full needs fire. */
  readonly typingPlays: boolean;
  readonly hasDial: boolean;
  /** What the Hint button does. Null if there is no such button. */
  readonly hintEffect: string | null;
  /** What a hint would cost, as a sign. */
  readonly hintCost: string;
  /** False on a board that is won by striking. */
  readonly hasRow: boolean;
  /** Whether the key for another game deals one like this. */
  readonly playsAgain: boolean;
}

export function guideOf(context: StartNeeds): Guide {
  const { game, draft } = context.play.state.active.saved;
  const { hintKey, hintCost } = context.present(game);
  const hasEmptySlot = isPlaying(game.board) && !isFull(draft);
  const controls = controlsOf(context);
  return {
    controls,
    hasDial: controls.device === 'pad' && controls.padLayout === STANDARD,
    hintEffect: hintKey()?.note ?? (hintRefusalIn(game) ? null : say.prompts.onButton.hint),
    hintCost: hintCost(),
    playsAgain: !isPlaying(game.board) && nextGameOnOffer(context)?.id === 'play-again',
    hasRow: !isStriking(game.board),
    effects: boardEffects(context),
    typingPlays: hasEmptySlot && submitsWhenFull(context),
  };
}

/** JSON leaves out what a Map holds, so the effects are spread, and the legends compared apart. */
const contentOf = (guide: Guide): string => JSON.stringify([guide, ...guide.effects]);

/** The same object for as long as it says the same, so that typing a row does not work the card out again. */
export function followGuide(context: StartNeeds): Readonly<Ref<Guide>> {
  return computed((before?: Guide) => {
    const guide = guideOf(context);
    if (!before || before.controls.keyLegends !== guide.controls.keyLegends) return guide;
    return contentOf(before) === contentOf(guide) ? before : guide;
  });
}

/** Those that come and go are last, so that the others keep their places. Hint stands apart, by the heading. */
const BUTTONS: Record<'board' | 'hint' | 'objection', readonly BoardButton[]> = {
  board: ['fire', 'notes', 'flag', 'fill', 'erase', 'hold', 'repeat', 'scroll', 'aids', 'hint'],
  hint: ['fire', 'hint', 'aids', 'erase'],
  objection: ['erase', 'hint'],
};

export function buttonsIn(
  { effects, hintEffect, hasRow }: Guide,
  shown: ShownHint | null,
): BoardButton[] {
  const panel = shown ? (shown.hint.kind === 'objection' ? 'objection' : 'hint') : 'board';
  return BUTTONS[panel].filter(
    (button) =>
      effects.has(button) && (button !== 'hint' || hintEffect) && (button !== 'fire' || hasRow),
  );
}
