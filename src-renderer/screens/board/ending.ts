import type { Ref } from 'vue';
import { isPlaying } from '../../../src-shared/engine/board';
import { clamp } from '../../../src-shared/numbers';
import { isJustAfterMove } from '../../../src-shared/play/active-game';
import { STEPS, type ScreenIntent } from '../../model/intent';
import { gameInPlay, type Context } from '../context';
import { rowsOutOfSight } from '../game-view/plain-board-view';
import { homeScreen } from '../home/home-screen';
import { choice, link } from '../page/items';
import { reviewItems } from '../review/review-screens';
import type { ChoosableItem } from '../screen';
import { nextGame } from '../starting/next-game';

/** What the active game offers once its board is over. Classic's fit one line of 30 characters. */
export function endChoices(context: Context, scroll: () => void): ChoosableItem[] {
  const { bridge, present } = context;
  const game = gameInPlay(context);
  if (isPlaying(game.board)) return [];
  return [
    ...present(game).endChoices(nextGame(context)),
    ...(rowsOutOfSight(game.board) > 0 ? [choice('other-rows', scroll)] : []),
    ...reviewItems(context, game),
    link(context, 'menu', homeScreen),
    // The originals asked this. Any other game leaves it to Home, and to the key.
    ...(present(game).isOriginal ? [choice('exit', () => void bridge.request('quit', null))] : []),
  ];
}

/**
 * What cannot be a press meant for the row: a way to another screen, a key that only a result
 * has, or a choice named outright, as by a script.
 */
const MEANT_FOR_NO_ROW: readonly ScreenIntent['kind'][] = [
  'menu',
  'daily',
  'default-mode',
  'course',
  'again',
  'exit',
  'select',
  'choose',
];

export const reachesHiddenResult = ({ kind }: ScreenIntent): boolean =>
  MEANT_FOR_NO_ROW.includes(kind);

/** `selected` stops at both ends, so that Exit is never one slip away from the first choice. */
export function handleEnding(
  context: Context,
  choices: readonly ChoosableItem[],
  selected: Ref<number>,
  intent: ScreenIntent,
): void {
  const choose = (index: number): void => {
    if (!isJustAfterMove(context.play.state.active, context.now())) choices[index]?.choose();
  };
  switch (intent.kind) {
    case 'again':
      choices[0]?.choose();
      break;
    case 'exit':
      void context.bridge.request('quit', null);
      break;
    case 'select':
      if (choices[intent.index]) selected.value = intent.index;
      break;
    case 'move':
      if (!intent.repeated)
        selected.value = clamp(selected.value + STEPS[intent.direction], 0, choices.length - 1);
      break;
    case 'fire':
      choose(selected.value);
      break;
    case 'choose':
      choose(intent.index);
      break;
    default:
  }
}
