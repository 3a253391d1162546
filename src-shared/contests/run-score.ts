import { toolFor, poolAfter, type RunTool } from '../engine/run';
import { range, sum } from '../numbers';
import { guessesBySafe, safesCracked, type RunGame } from './run';

/** Both are multiplied by the safe's number. */
const FOR_A_SAFE = 100;
const FOR_A_GUESS_LEFT = 10;

export const payForAGuessLeft = (safe: number): number => safe * FOR_A_GUESS_LEFT;

/** A count tells less than a PEEK, and pays for that once its safe is cracked. */
export const TOOL_BONUSES: Record<RunTool, number> = { peek: 0, count: 200, 'free-row': 0 };

export interface Payout {
  readonly forSafe: number;
  readonly forPool: number;
  readonly forTool: number;
}

/** What each cracked safe has paid. */
export function payoutsOf(game: RunGame): Payout[] {
  const guesses = guessesBySafe(game);
  return range(safesCracked(game)).map((index) => {
    const safe = index + 1;
    const tool = toolFor(game.run, safe);
    return {
      forSafe: safe * FOR_A_SAFE,
      forPool: payForAGuessLeft(safe) * poolAfter(game.run, guesses.slice(0, safe)),
      forTool: tool ? TOOL_BONUSES[tool] : 0,
    };
  });
}

export const totalOf = ({ forSafe, forPool, forTool }: Payout): number =>
  forSafe + forPool + forTool;

export const runScore = (game: RunGame): number => sum(payoutsOf(game).map(totalOf));
