// How much there is to celebrate in a win.
import { isDecided, isDuel, leaderOf } from '../contests/duel';
import { isCleared, isRun } from '../contests/run';
import { starsAtStake } from '../course/standing';
import { codeCount } from '../engine/code';
import { breakerOf, otherSeat } from '../engine/duel';
import { guessCount, type Game } from '../engine/game';
import { isMachineBreaking } from './purpose';

export type Triumph = 1 | 2 | 3;

/** A good guess divides the codes that fit by about this, which gives 4.35 guesses on the Classic board. */
const NARROWING = 5.2;

const losesTheDuel = (game: Game): boolean =>
  isDuel(game) && isDecided(game) && leaderOf(game) === otherSeat(breakerOf(game.duel));

/** A level's follows its stars. The machine's win, one with help, and one that comes too late for a duel get the least. */
export function triumphOf(game: Game): Triumph {
  if (game.exercise) return ([1, 2, 3] as const)[starsAtStake(game) - 1] ?? 1;
  if (game.assisted || isMachineBreaking(game) || losesTheDuel(game)) return 1;
  if (isRun(game) && isCleared(game)) return 3;
  if (game.puzzle) return ({ easy: 1, medium: 2, hard: 3 } as const)[game.puzzle.grade];
  const par = Math.log(codeCount(game.rules)) / Math.log(NARROWING);
  const overPar = guessCount(game) - par;
  if (overPar <= 0) return 3;
  return overPar <= 2 ? 2 : 1;
}
