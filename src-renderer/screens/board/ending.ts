import type { Ref } from 'vue';
import { isDone } from '../../../src-shared/contests/contest';
import { isDuel } from '../../../src-shared/contests/duel';
import { isRun } from '../../../src-shared/contests/run';
import { levelById } from '../../../src-shared/course/levels';
import { statusOf, type Game } from '../../../src-shared/engine/game';
import { descriptorOf } from '../../../src-shared/modes';
import { clamp } from '../../../src-shared/numbers';
import { isJustAfterMove } from '../../../src-shared/play/guards';
import { STEPS, type ScreenIntent } from '../../model/intent';
import { gameInPlay, type Context } from '../context';
import { hasEarnedPrize } from '../course/after-level';
import { tapeName } from '../course/course-words';
import { tapeScreen } from '../course/tape-screen';
import { calendarItem } from '../daily/calendar-screen';
import { copyResult } from '../daily/copy-result';
import { duelChoice } from '../duel/after-turn';
import { rowsOutOfSight } from '../game-view/plain-board-view';
import { homeScreen } from '../home/home-screen';
import { dealAgain, goesOn, NEXT_GAME_NAMES, nextGame, playAgain } from '../next-game/next-game';
import { link } from '../page/items';
import type { ChoosableItem } from '../page/page';
import { reviewItems } from '../review/review-screens';
import { runChoices } from '../run/after-safe';

function levelChoices(context: Context, game: Game): ChoosableItem[] {
  if (!game.exercise) return [];
  const { tape } = levelById(game.exercise.level);
  return [
    ...(statusOf(game) === 'won'
      ? [{ label: NEXT_GAME_NAMES.again, choose: () => dealAgain(context) }]
      : []),
    link(context, `${tapeName(context, tape)}'s levels`, () => tapeScreen(context, tape)),
  ];
}

function firstChoices(context: Context, game: Game): ChoosableItem[] {
  const label = hasEarnedPrize(context) ? 'Your prize' : NEXT_GAME_NAMES[nextGame(context)];
  const next = isDone(game) ? [{ label, choose: () => playAgain(context) }] : [];
  if (isRun(game)) return [...next, ...runChoices(context, game)];
  // A duel's rematch is offered at its ceremony.
  return isDuel(game) ? [duelChoice(context, game)] : next;
}

/** What the game in hand offers once it is over. Classic's fit one line of 30 characters. */
export function endChoices(context: Context, scroll: () => void): ChoosableItem[] {
  const { bridge, play } = context;
  const game = gameInPlay(context);
  if (statusOf(game) === 'playing') return [];

  const { shareTextOf, isDated } = descriptorOf(game.mode);
  const share = (): void =>
    copyResult(context, game, () => {
      if (gameInPlay(context) === game)
        play.act({ kind: 'tell', message: { kind: 'result-copied' } });
    });
  return [
    ...firstChoices(context, game),
    ...levelChoices(context, game),
    ...(shareTextOf ? [{ label: 'Copy the result', choose: share }] : []),
    ...(isDated ? [calendarItem(context)] : []),
    ...(rowsOutOfSight(game) > 0 ? [{ label: 'Other rows', choose: scroll }] : []),
    ...reviewItems(context, game),
    link(context, 'Menu', homeScreen),
    // In the middle of a run or a duel, this would read as a way out of that alone.
    ...(isDone(game) ? [{ label: 'Exit', choose: () => void bridge.request('quit', null) }] : []),
  ];
}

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
      if (goesOn(gameInPlay(context))) choices[0]?.choose();
      else playAgain(context);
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
