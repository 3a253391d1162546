import type { Code } from '../engine/code';
import { evidenceBefore, fittingCodes, isWin, type Evidence } from '../engine/fitting';
import { spaceOf } from '../engine/space';
import { clamp, sum } from '../numbers';
import { appraising, type Appraisal, type Appraiser } from './appraisal';
import type { OnProgress } from './judges';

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

function totalPlayed(
  { total: best, wins, playedWins, playedTotal }: Appraisal,
  count: number,
): number {
  // Where the win is in doubt, only the chance of it counts.
  if (playedWins === wins && wins < count) return best;
  // No guess does better than the best, or worse than wasting a row, though an estimate may say so.
  return clamp(playedTotal(), best, best + count);
}

type ChoiceReview = Omit<RowReview, 'index' | 'after' | 'luck'>;

/** All that can be said of a guess before its marks are seen. */
function reviewChoice(before: Evidence, guess: Code, appraisal: Appraisal): ChoiceReview {
  const [space, secrets] = [spaceOf(before.rules), fittingCodes(before)];
  const { total: best, wins, playedWins } = appraisal;
  const value = space.valueOf(guess);
  const played = totalPlayed(appraisal, secrets.length);
  const chanceLost = wins > 0 ? 1 - playedWins / wins : 0;
  const cost = Math.max(
    (played - best) / secrets.length,
    Math.min(1, chanceLost / CHANCE_WORTH_A_ROW),
  );
  const bestValue = cost > 0 ? appraisal.guess : value;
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

/** What was known just after the row at this index, before any tool was used there. */
const justAfter = (evidence: Evidence, index: number): Evidence => ({
  ...evidenceBefore(evidence, index + 1),
  readings: evidenceBefore(evidence, index).readings,
});

function reviewWith(appraiser: Appraiser, evidence: Evidence, onRow: OnProgress): Review {
  const { rules, rows, readings = [], given = 0, judgedFrom = given } = evidence;
  const expectedAt = (known: Evidence): number =>
    appraiser.totalAt(known) / fittingCodes(known).length;
  let isExact = true;

  function choiceAt(index: number): ChoiceReview | undefined {
    const [before, guess] = [evidenceBefore(evidence, index), rows[index]?.guess];
    if (!guess) return undefined;
    const appraisal = appraiser.appraise(before, spaceOf(rules).valueOf(guess));
    isExact &&= appraisal.isExact;
    return reviewChoice(before, guess, appraisal);
  }

  const reviewed: RowReview[] = [];
  let choice = choiceAt(judgedFrom);
  const mean = choice ? choice.best / choice.before : expectedAt(evidence);
  let [expected, gainedByTools] = [mean, 0];
  for (let index = judgedFrom; choice; index++) {
    onRow((index - judgedFrom) / (rows.length - judgedFrom));
    const after = justAfter(evidence, index);
    const hasTool = readings.some(({ afterRows }) => afterRows === index + 1);
    const unaided = hasTool ? expectedAt(after) : undefined;
    const next = choiceAt(index + 1);
    expected = next ? next.best / next.before : isWin(rows[index]!) ? 0 : expectedAt(evidence);
    gainedByTools += (unaided ?? expected) - expected;
    const luck = choice.played / choice.before - 1 - (unaided ?? expected);
    reviewed.push({ ...choice, index, after: fittingCodes(after).length, luck });
    choice = next;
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
export const review = (evidence: Evidence, onProgress: OnProgress = () => undefined): Review =>
  appraising(evidence, onProgress, (appraiser) => reviewWith(appraiser, evidence, onProgress));
