// A review in words that need no theory.
import { rowsOf, type Board } from '../../../src-shared/engine/board';
import { sameCode } from '../../../src-shared/engine/code';
import { rowsAgainst } from '../../../src-shared/engine/fitting';
import { isMarkedLate } from '../../../src-shared/engine/locks';
import { range } from '../../../src-shared/numbers';
import { isSolved, isSlotFact, type Fact } from '../../../src-shared/reasoning/facts';
import type { Proof } from '../../../src-shared/reasoning/proof';
import { codeText, symbolText } from '../../../src-shared/signs';
import type { RowLesson } from '../../../src-shared/solver/lessons';
import { largestPile } from '../../../src-shared/solver/piles';
import { say } from '../../model/say';
import type { Preface } from './proof-screen';

/** What the row's marks did to the suspects. */
export function outcomeWords(
  { index, verdict, before, after, bestCanWin }: RowLesson,
  { rules, given }: Board,
): string {
  const row = index + 1;
  if (before === 1 && !bestCanWin) return say.review.outcomes.outOfReach({ row });
  if (verdict.kind === 'won')
    return before === 1
      ? say.review.outcomes.wasTheOnly({ row })
      : say.review.outcomes.wasOneOf({ row, before });
  if (before === 1) return say.review.outcomes.missedTheOnly({ row });
  if (!isMarkedLate(rules)) return say.review.outcomes.left({ row, before, after });
  return index === given.length
    ? say.review.outcomes.waited({ row })
    : say.review.outcomes.leftLate({ row: row - 1, before, after });
}

/** A smaller difference between two largest piles is not what makes one guess better. */
const TELLING_RATIO = 1.2;

/** Against a code that dodges, no guess wins by chance. */
function whyBetter(row: RowLesson, isDodging: boolean): string {
  const { bestPiles, playedPiles } = row;
  const best = codeText(row.bestGuess);
  if (largestPile(bestPiles) * TELLING_RATIO <= largestPile(playedPiles))
    return say.review.grounds.smallerPiles({ best });
  if (row.bestCanWin && !row.playedCanWin && !isDodging)
    return say.review.grounds.couldWin({ best });
  return bestPiles.piles.length > playedPiles.piles.length
    ? say.review.grounds.morePiles({ best })
    : say.review.grounds.easierPiles({ best });
}

function whySafer({ before, bestGuess, bestWins, playedWins }: RowLesson): string {
  const best = codeText(bestGuess);
  // Where a row may be false, some suspects are likelier than others.
  if (![bestWins, playedWins].every(Number.isInteger))
    return say.review.grounds.chances({
      best,
      bestShare: bestWins / before,
      playedShare: playedWins / before,
    });
  const safer =
    bestWins < before
      ? say.review.grounds.bestFinds({ best, found: bestWins, suspects: before })
      : say.review.grounds.sureToWin({ best });
  return `${safer} ${say.review.grounds.playedFinds({ found: playedWins, suspects: before })}`;
}

/** Whether the best guess is worth setting beside it. */
export const hasRival = ({ guess, bestGuess }: RowLesson): boolean => !sameCode(guess, bestGuess);

/** The grounds for a verdict, to go under the piles. */
export function groundsWords(row: RowLesson, isDodging: boolean): string {
  const { verdict } = row;
  if (!hasRival(row)) return say.review.grounds.same;
  switch (verdict.kind) {
    case 'won':
      return say.review.grounds.won;
    case 'sound':
      return say.review.grounds.asGood;
    case 'repeated':
      return say.review.grounds.repeated({ row: verdict.rowIndex + 1 });
    case 'lost-chance':
      return whySafer(row);
    case 'missed-deduction':
    case 'weak-question':
      if (row.before > 1) return whyBetter(row, isDodging);
      return row.bestCanWin
        ? say.review.grounds.onlySuspect({ best: codeText(row.bestGuess) })
        : say.review.grounds.closer({ best: codeText(row.bestGuess) });
  }
}

/** What a guess did that went against a fact. */
function slipWords(row: number, missed: Fact): string {
  const slip = { row, symbol: symbolText(missed.symbol) };
  if (isSlotFact(missed)) return say.review.slips.misplaced({ ...slip, slot: missed.slot + 1 });
  if (missed.kind === 'most')
    return missed.count === 0 ? say.review.slips.used(slip) : say.review.slips.tooMany(slip);
  return missed.count === 1 ? say.review.slips.leftOut(slip) : say.review.slips.tooFew(slip);
}

export function missPreface({ index, guess }: RowLesson, missed: Fact, proof: Proof): Preface {
  const source = proof.length > 0 ? say.review.slips.shownByRows : say.review.slips.shownByTool;
  const words = `${slipWords(index + 1, missed)} ${source}`;
  const pieces = range(guess.length)
    .filter(
      (slot) => guess[slot] === missed.symbol && (!isSlotFact(missed) || slot === missed.slot),
    )
    .map((slot) => ({ row: index, slot }));
  return { title: say.review.verdicts['missed-deduction'], words, rows: [index], pieces };
}

/** How a board of given rows went, and what its solution takes. */
export function solutionPreface(board: Board, steps: Proof): Preface {
  const guess = rowsOf(board)[board.given.length]?.guess;
  const broken = guess ? rowsAgainst(board.rules, board.given, guess) : [];
  const last = steps.at(-1);
  const length =
    last && isSolved(last.known)
      ? say.review.solution.toTheCode({ count: steps.length })
      : say.review.solution.toTheNotes({ count: steps.length });
  const title = say.review.solution.title;
  if (!guess || broken.length === 0) return { title, words: length, rows: [] };
  const rows = broken.map((index) => index + 1);
  const misfit = say.review.solution.misfit({ guess: codeText(guess), rows });
  return { title, words: `${misfit} ${length}`, rows: broken };
}
