// What follows the game in hand.
import { isDone } from '../../../src-shared/contests/contest';
import { isDuel } from '../../../src-shared/contests/duel';
import { statusOf, type Game } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { setupOf } from '../../../src-shared/modes/dealing';
import { ownSlotOf } from '../../../src-shared/modes/tables';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { isWorthGoingBackTo } from '../../../src-shared/play/stakes';
import { gameInPlay, type Context, type Needs } from '../context';
import { goOnWithCourse } from '../course/after-level';
import { mistakesToCome, practise } from '../records/drill';
import { dealGame } from '../starting/deal-game';
import { enterMode, unfinished } from '../starting/enter-game';
import { offerGame, resume } from '../starting/offer-game';

/** The player's own game in the mode, if it is waiting while they play on a side table. */
function ownGameWaiting(context: Needs<'play' | 'today'>): SavedGame | undefined {
  const { game, saveSlot } = context.play.state.active.saved;
  if (descriptorOf(game.mode).isDated || saveSlot === ownSlotOf(game)) return undefined;
  const own = unfinished(context, game.mode);
  return isWorthGoingBackTo(own) ? own : undefined;
}

/** Where `playAgain` leads. A dated mode has no other game today, so it leads to the default mode. */
export type NextGame = 'own' | 'default' | 'again' | 'level' | 'mistake';

export const NEXT_GAME_NAMES: Record<NextGame, string> = {
  own: 'Your game',
  default: descriptorOf(DEFAULT_MODE).name,
  again: 'Play again',
  level: 'Next level',
  mistake: 'Next mistake',
};

export type NextGameNeeds = Needs<'play' | 'today' | 'drill'>;

export function nextGame(context: NextGameNeeds): NextGame {
  const game = gameInPlay(context);
  if (game.exercise && statusOf(game) === 'won') return 'level';
  if (mistakesToCome(context).length > 0) return 'mistake';
  if (ownGameWaiting(context)) return 'own';
  return descriptorOf(game.mode).isDated ? 'default' : 'again';
}

/** Whether the key for another game goes on with this one: to its next board, or to a duel's ceremony. */
export const goesOn = (game: Game): boolean => !isDone(game) || isDuel(game);

export function dealAgain(context: Context): void {
  offerGame(context, dealGame(context, setupOf(gameInPlay(context))));
}

function returnTo(context: Context, own: SavedGame): void {
  resume(context, own);
  context.play.act({ kind: 'tell', message: { kind: 'own-game-waited' } });
}

export function playAgain(context: Context): void {
  const next = nextGame(context);
  const own = next === 'default' ? unfinished(context, DEFAULT_MODE) : ownGameWaiting(context);
  if (next === 'level') goOnWithCourse(context);
  else if (next === 'mistake') practise(context, mistakesToCome(context));
  else if (own && isWorthGoingBackTo(own)) returnTo(context, own);
  else if (next === 'default') enterMode(context, DEFAULT_MODE);
  else dealAgain(context);
}
