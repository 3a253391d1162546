import type { Code } from '../engine/code';
import { evidenceBefore, fittingRow, type Evidence } from '../engine/fitting';
import type { Value } from '../engine/space';
import { clamp, sum } from '../numbers';
import { adviceAt, type Advice } from './advice';
import { EXACT_BUDGET, judged, type Judge, type OnProgress } from './judges';
import { latestPosition, positionsOf, type Position } from './position';

export interface RowReview {
  /** The row's place on the board. */
  readonly index: number;
  readonly guess: Code;
  readonly before: number;
  readonly after: number;
  /** Totals over the codes before: with a best guess, and with the one that was played. */
  readonly best: number;
  readonly played: number;
  /** How many of the codes before would be found in the tries that were left, after each guess. */
  readonly bestWins: number;
  readonly playedWins: number;
  /** From 0 to 1: the expected guesses that it lost, or more if it lowered the chance of winning. */
  readonly cost: number;
  /** The guesses saved by getting these marks rather than average ones. */
  readonly luck: number;
  readonly bestGuess: Code;
  readonly bestCanWin: boolean;
  readonly playedCanWin: boolean;
}

/** guesses taken + `stillExpected` = `mean` + `lostToChoices` - `gainedByLuck` - `gainedByTools`. */
export interface Review {
  /** Whether every figure comes from a full search. If the totals cannot, they are all the even split's. */
  readonly isExact: boolean;
  readonly rows: readonly RowReview[];
  readonly mean: number;
  readonly lostToChoices: number;
  readonly gainedByLuck: number;
  readonly gainedByTools: number;
  readonly stillExpected: number;
}

/** To give up this share of the chance of winning costs as much as to waste a row. */
const CHANCE_WORTH_A_ROW = 1 / 4;

function worstCase({ space, secrets }: Position, guess: Value): number {
  return Math.max(0, ...space.split(guess, secrets).map((group) => group.length));
}

function totalPlayed(judge: Judge, position: Position, guess: Value, advice: Advice): number {
  const { total: best, wins, playedWins } = advice;
  const count = position.secrets.length;
  // Where the win is in doubt, only the chance of it counts.
  if (playedWins === wins && wins < count) return best;
  // No guess does better than the best, or worse than wasting a row, though an estimate may say so.
  if (worstCase(position, guess) === count) return best + count;
  return clamp(judge.totalWith(position, guess), best, best + count);
}

type ChoiceReview = Omit<RowReview, 'index' | 'after' | 'luck'>;

/** All that can be said of a guess before its marks are seen. */
function reviewChoice(judge: Judge, position: Position, guess: Code, advice: Advice): ChoiceReview {
  const { space, secrets } = position;
  const { total: best, wins, playedWins } = advice;
  const value = space.valueOf(guess);
  const played = totalPlayed(judge, position, value, advice);
  const costInChance = Math.min(1, (1 - playedWins / wins) / CHANCE_WORTH_A_ROW);
  const cost = Math.max((played - best) / secrets.length, costInChance);
  const bestValue = cost > 0 ? advice.guess : value;
  return {
    guess,
    before: secrets.length,
    best,
    played,
    bestWins: wins,
    playedWins,
    cost,
    bestGuess: space.codeOf(bestValue),
    bestCanWin: secrets.includes(bestValue),
    playedCanWin: secrets.includes(value),
  };
}

/** The position after a row, if a tool was used there, as it was before that. */
function beforeTool(evidence: Evidence, index: number): Position | undefined {
  const { rows, readings = [] } = evidence;
  if (!readings.some(({ afterRows }) => afterRows === index + 1)) return undefined;
  return latestPosition({ ...evidenceBefore(evidence, index), rows: rows.slice(0, index + 1) });
}

function reviewWith(
  judge: Judge,
  positions: Position[],
  evidence: Evidence,
  onRow: OnProgress,
): Review {
  const { rules, rows, given = 0 } = evidence;
  let isExact = judge.isExact;

  /** The advice before the row at this index. After the last row, only its total is of use. */
  function adviceBefore(index: number, position = positions[index]!): Advice {
    const row = rows[index];
    if (!row) return { ...judge.best(position), wins: 0, playedWins: 0, isExact };
    const advice = adviceAt(judge, position, EXACT_BUDGET, position.space.valueOf(row.guess));
    isExact &&= advice.isExact;
    return advice;
  }

  const reviewed: RowReview[] = [];
  let advice = adviceBefore(given);
  const mean = advice.total / positions[given]!.secrets.length;
  let [expected, gainedByTools] = [mean, 0];
  for (let index = given; index < rows.length; index++) {
    onRow((index - given) / (rows.length - given));
    const [row, position] = [rows[index]!, positions[index]!];
    const choice = reviewChoice(judge, position, row.guess, advice);
    const unaided = beforeTool(evidence, index);
    const expectedUnaided = unaided && judge.best(unaided).total / unaided.secrets.length;
    const hasWon = row.exact === rules.pegs;
    if (!hasWon) advice = adviceBefore(index + 1);
    expected = hasWon ? 0 : advice.total / positions[index + 1]!.secrets.length;
    gainedByTools += (expectedUnaided ?? expected) - expected;
    reviewed.push({
      ...choice,
      index,
      after: fittingRow(position.space, position.secrets, row).length,
      luck: choice.played / choice.before - 1 - (expectedUnaided ?? expected),
    });
  }
  return {
    isExact,
    rows: reviewed,
    mean,
    lostToChoices: sum(reviewed.map(({ played, best, before }) => (played - best) / before)),
    gainedByLuck: sum(reviewed.map(({ luck }) => luck)),
    gainedByTools,
    stillExpected: expected,
  };
}

/** The rows that were given are no one's choice, and are left out. */
export function review(evidence: Evidence, onProgress: OnProgress = () => undefined): Review {
  const positions = positionsOf(evidence);
  return judged(evidence, onProgress, (judge) =>
    reviewWith(judge, positions, evidence, onProgress),
  );
}
