import type { Code } from '../engine/code';
import { fittingRow, type Evidence } from '../engine/fitting';
import { clamp, sum } from '../numbers';
import { judged, type Judge, type OnProgress } from './judges';
import type { Choice } from './optimum';
import { positionsOf, type Position } from './position';

export interface RowReview {
  /** The row's place on the board. */
  readonly index: number;
  readonly guess: Code;
  readonly before: number;
  readonly after: number;
  /** Totals over the codes before: with a best guess, and with the one that was played. */
  readonly best: number;
  readonly played: number;
  /** In expected guesses. */
  readonly cost: number;
  /** The guesses saved by getting these marks rather than average ones. */
  readonly luck: number;
  readonly bestGuess: Code;
  readonly bestCanWin: boolean;
  readonly playedCanWin: boolean;
  /** The most codes that each guess could have left. */
  readonly bestWorstCase: number;
  readonly playedWorstCase: number;
}

/** guesses taken + `stillExpected` = `mean` + `lostToChoices` - `gainedByLuck`. */
export interface Review {
  /** Whether the baseline is the optimum. If not, it is the even-split estimate throughout. */
  readonly isExact: boolean;
  readonly rows: readonly RowReview[];
  readonly mean: number;
  readonly lostToChoices: number;
  readonly gainedByLuck: number;
  readonly stillExpected: number;
}

function worstCase({ space, secrets }: Position, guess: Code): number {
  return Math.max(0, ...space.split(space.valueOf(guess), secrets).map((group) => group.length));
}

/** No guess does better than the best, or worse than wasting a row, though an estimate may say so. */
function totalPlayed(judge: Judge, position: Position, guess: Code, best: number): number {
  const count = position.secrets.length;
  const ifWasted = best + count;
  if (worstCase(position, guess) === count) return ifWasted;
  return clamp(judge.totalWith(position, position.space.valueOf(guess)), best, ifWasted);
}

/** On the last try every code that fits is as good as another, and any other guess is wasted. */
function lastTry(
  { space, secrets }: Position,
  guess: Code,
  { total }: Choice,
): Choice & { played: number } {
  const canWin = secrets.includes(space.valueOf(guess));
  return { guess: secrets[0]!, total, played: canWin ? total : total + secrets.length };
}

function reviewWith(
  judge: Judge,
  positions: Position[],
  { rules, rows, given = 0 }: Evidence,
  onRow: OnProgress,
): Review {
  const isSolved = rows.at(-1)?.exact === positions[0]!.space.pegs;
  const bests = positions.slice(given, isSolved ? -1 : undefined).map((position, offset, all) => {
    onRow(offset / all.length);
    const row = rows[given + offset];
    const choice = judge.best(position);
    const mean = choice.total / position.secrets.length;
    if (row && given + offset === rules.tries - 1)
      return { ...lastTry(position, row.guess, choice), mean };
    const played = row ? totalPlayed(judge, position, row.guess, choice.total) : 0;
    return { ...choice, played, mean };
  });

  const reviewed = rows.slice(given).map((row, offset): RowReview => {
    const { guess } = row;
    const index = given + offset;
    const position = positions[index]!;
    const { total: best, played, guess: choice } = bests[offset]!;
    const before = position.secrets.length;
    const bestGuess = played <= best ? guess : position.space.codeOf(choice);
    return {
      index,
      guess,
      before,
      after: fittingRow(position.space, position.secrets, row).length,
      best,
      played,
      cost: (played - best) / before,
      luck: played / before - 1 - (bests[offset + 1]?.mean ?? 0),
      bestGuess,
      bestCanWin: position.secrets.includes(position.space.valueOf(bestGuess)),
      playedCanWin: position.secrets.includes(position.space.valueOf(guess)),
      bestWorstCase: worstCase(position, bestGuess),
      playedWorstCase: worstCase(position, guess),
    };
  });
  return {
    isExact: judge.isExact,
    rows: reviewed,
    mean: bests[0]?.mean ?? 0,
    lostToChoices: sum(reviewed.map(({ cost }) => cost)),
    gainedByLuck: sum(reviewed.map(({ luck }) => luck)),
    stillExpected: bests[reviewed.length]?.mean ?? 0,
  };
}

/** The rows that were given are no one's choice, and are left out. */
export function review(evidence: Evidence, onProgress: OnProgress = () => undefined): Review {
  const positions = positionsOf(evidence);
  return judged(evidence, onProgress, (judge) =>
    reviewWith(judge, positions, evidence, onProgress),
  );
}
