// A review in words that need no theory.
import { rowsOf, type Board } from '../../../src-shared/engine/board';
import { sameCode } from '../../../src-shared/engine/code';
import { rowsAgainst } from '../../../src-shared/engine/fitting';
import { isMarkedLate } from '../../../src-shared/engine/locks';
import { range } from '../../../src-shared/numbers';
import { isSolved, isSlotFact, type Fact } from '../../../src-shared/reasoning/facts';
import type { Proof } from '../../../src-shared/reasoning/proof';
import { rowList } from '../../../src-shared/reasoning/wording/phrases';
import { codeText, symbolText } from '../../../src-shared/signs';
import type { RowLesson } from '../../../src-shared/solver/lessons';
import { largestPile } from '../../../src-shared/solver/piles';
import { plural, withCommas } from '../../../src-shared/words';
import { say } from '../../model/say';
import type { Preface } from './proof-screen';

/** What the row's marks did to the suspects. */
export function outcomeWords(
  { index, verdict, before, after, bestCanWin }: RowLesson,
  { rules, given }: Board,
): string {
  const row = `Row ${index + 1}`;
  if (before === 1 && !bestCanWin) return `${row} could not reach the only suspect.`;
  if (verdict.kind !== 'won' && before === 1) return `${row} missed the only suspect.`;
  if (verdict.kind !== 'won' && isMarkedLate(rules))
    return index === given.length
      ? `${row}'s marks had to wait.`
      : `Row ${index}'s marks came, and left ${withCommas(after)} of ${plural(before, 'suspect')}.`;
  if (verdict.kind !== 'won')
    return `${row} left ${withCommas(after)} of ${plural(before, 'suspect')}.`;
  return before === 1
    ? `${row} was the only suspect.`
    : `${row} was one of ${plural(before, 'suspect')}.`;
}

/** A smaller difference between two largest piles is not what makes one guess better. */
const TELLING_RATIO = 1.2;

/** Against a code that dodges, no guess wins by chance. */
function whyBetter(row: RowLesson, isDodging: boolean): string {
  const { bestPiles, playedPiles } = row;
  const best = codeText(row.bestGuess);
  if (largestPile(bestPiles) * TELLING_RATIO <= largestPile(playedPiles))
    return `${best} makes smaller piles, so it tells you more.`;
  if (row.bestCanWin && !row.playedCanWin && !isDodging)
    return `${best} was a suspect, so it had a chance to win.`;
  return bestPiles.piles.length > playedPiles.piles.length
    ? `${best} makes more piles, so it tells you more.`
    : `${best} makes piles that are easier to sort next time.`;
}

function whySafer({ before, bestGuess, bestWins, playedWins }: RowLesson): string {
  // Where a row may be false, some suspects are likelier than others.
  const percent = (wins: number): string => `${Math.round((100 * wins) / before)}%`;
  if (![bestWins, playedWins].every(Number.isInteger))
    return `${codeText(bestGuess)} wins ${percent(bestWins)} of such games, and this guess ${percent(playedWins)}.`;
  const best =
    bestWins < before
      ? `${codeText(bestGuess)} finds ${withCommas(bestWins)} of the ${withCommas(before)} suspects in time.`
      : `${codeText(bestGuess)} was sure to win.`;
  return `${best} This guess finds ${withCommas(playedWins)} of ${withCommas(before)} in time.`;
}

/** Whether the best guess is worth setting beside it. */
export const hasRival = ({ guess, bestGuess }: RowLesson): boolean => !sameCode(guess, bestGuess);

/** The grounds for a verdict, to go under the piles. */
export function groundsWords(row: RowLesson, isDodging: boolean): string {
  const { verdict } = row;
  if (!hasRival(row)) return 'The coach would have played it too.';
  switch (verdict.kind) {
    case 'won':
      return 'It won, so the piles did not matter.';
    case 'sound':
      return 'In the end, both need about as many guesses.';
    case 'repeated':
      return `Row ${verdict.rowIndex + 1} was the same guess, so this told nothing new.`;
    case 'lost-chance':
      return whySafer(row);
    case 'missed-deduction':
    case 'weak-question':
      if (row.before > 1) return whyBetter(row, isDodging);
      return row.bestCanWin
        ? `By then ${codeText(row.bestGuess)} was the only suspect.`
        : `${codeText(row.bestGuess)} was a step closer to the only suspect.`;
  }
}

/** What a guess did that went against a fact. */
function slipWords(row: number, missed: Fact): string {
  const symbol = symbolText(missed.symbol);
  if (isSlotFact(missed)) return `Row ${row} put ${symbol} in slot ${missed.slot + 1}.`;
  if (missed.kind === 'most')
    return missed.count === 0
      ? `Row ${row} used ${symbol}.`
      : `Row ${row} had too many ${symbol}s.`;
  return missed.count === 1
    ? `Row ${row} left out ${symbol}.`
    : `Row ${row} had too few ${symbol}s.`;
}

export function missPreface({ index, guess }: RowLesson, missed: Fact, proof: Proof): Preface {
  const source =
    proof.length > 0
      ? 'The earlier rows show that was wrong.'
      : 'Your tool had shown that was wrong.';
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
      ? `The code follows in ${plural(steps.length, 'step')}.`
      : `All that can be struck follows in ${plural(steps.length, 'step')}.`;
  if (!guess || broken.length === 0) return { title: 'Solution', words: length, rows: [] };
  const words = `${codeText(guess)} would not give ${rowList(broken)} ${broken.length > 1 ? 'their' : 'its'} marks. ${length}`;
  return { title: 'Solution', words, rows: broken };
}
