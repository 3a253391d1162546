// A review in words that need no theory.
import { rowsOf, type Board } from '../../../src-shared/engine/board';
import { contradictedRow } from '../../../src-shared/engine/fitting';
import { isSolved, noFacts } from '../../../src-shared/reasoning/facts';
import { factWords } from '../../../src-shared/reasoning/phrases';
import type { Step } from '../../../src-shared/reasoning/steps';
import { DIFFICULTIES, type Difficulty } from '../../../src-shared/reasoning/technique';
import { codeText } from '../../../src-shared/signs';
import type { RowLesson } from '../../../src-shared/solver/lessons';
import { plural, withCommas } from '../../../src-shared/words';
import type { Badge } from '../../model/board-view';
import type { ProofPage } from './proof-screen';

/** In characters. A longer reason would push the notes off the tube, so it waits on a page of its own. */
const LONGEST_REASON_IN_PLACE = 105;

export const badgeOf = ({ verdict, grade }: RowLesson): Badge =>
  verdict.kind === 'won' ? 'won' : grade;

/** The one step that proves what was missed, if that is all there is and it is short. */
export function reasonInPlace({ verdict, before }: RowLesson): Step | null {
  const [step, another] = verdict.kind === 'missed-deduction' && before > 1 ? verdict.proof : [];
  return step && !another && step.words.length <= LONGEST_REASON_IN_PLACE ? step : null;
}

const onlyCodeWords = ({ bestGuess, followsReading }: RowLesson): string =>
  `By then only ${codeText(bestGuess)} fitted the rows${followsReading ? ' and your tool' : ''}.`;

/** A smaller difference between two worst cases is not what makes one guess better. */
const TELLING_RATIO = 1.2;

function whyBetter(row: RowLesson, isDodging: boolean): string {
  const { bestGuess, bestCanWin, playedCanWin, bestWorstCase, playedWorstCase } = row;
  const best = codeText(bestGuess);
  if (row.before === 1) return onlyCodeWords(row);
  if (bestWorstCase * TELLING_RATIO <= playedWorstCase) {
    return `${best} leaves at most ${plural(bestWorstCase, 'code')}; this one could leave ${withCommas(playedWorstCase)}.`;
  }
  return bestCanWin && !playedCanWin && !isDodging
    ? `${best} fitted the rows so far, so it had a chance to win. This had none.`
    : `${best} leaves codes that are easier to tell apart.`;
}

function whySafer(row: RowLesson): string {
  const { before, bestWins, playedWins } = row;
  const best = codeText(row.bestGuess);
  if (before === 1) return onlyCodeWords(row);
  const ofCodes = (wins: number): string =>
    `${withCommas(wins)} of the ${withCommas(before)} codes`;
  if (bestWins < before)
    return `${best} finds ${ofCodes(bestWins)} in time. This finds ${playedWins > 0 ? withCommas(playedWins) : 'none'}.`;
  return playedWins > 0
    ? `${best} was sure to win. This finds ${ofCodes(playedWins)} in time.`
    : `${best} was sure to win. This could not.`;
}

function sourceOf({ followsReading }: RowLesson, proof: readonly Step[]): string {
  if (proof.length === 0) return 'Your tool';
  return followsReading ? 'The rows and your tool' : 'The rows';
}

/** A verdict in a few words, and then its grounds. Against a code that dodges, no guess wins by chance. */
export function rowWords(row: RowLesson, isDodging: boolean): [verdict: string, grounds: string] {
  const { verdict, before, after, known } = row;
  const narrowed = `It left ${withCommas(after)} of ${plural(before, 'code')}.`;
  switch (verdict.kind) {
    case 'won':
      return [
        'Cracked!',
        before === 1
          ? 'It was the only code that fitted.'
          : `It was one of ${plural(before, 'code')} that fitted.`,
      ];
    case 'sound':
      return [row.grade === 'perfect' ? 'No guess was better.' : 'Close to the best.', narrowed];
    case 'repeated':
      return [
        'Asked before.',
        `Row ${verdict.rowIndex + 1} was the same guess, so this told nothing new.`,
      ];
    case 'missed-deduction':
      return [
        'A missed deduction.',
        before === 1
          ? onlyCodeWords(row)
          : (reasonInPlace(row)?.words ??
            `${sourceOf(row, verdict.proof)} had shown that ${factWords(known, [verdict.missed])}. ${codeText(row.bestGuess)} was better.`),
      ];
    case 'weak-question':
      return ['A weak question.', whyBetter(row, isDodging)];
    case 'lost-chance':
      return ['It risked the game.', whySafer(row)];
  }
}

const DIFFICULTY_WORDS: Record<Difficulty, string> = {
  notes: 'none needs more than one row',
  'one-row': 'none needs more than one row',
  'two-rows': 'the hardest compares two rows',
  suppose: 'the hardest tests a supposition',
  search: 'the hardest checks every code',
};

/** How a board of given rows went, and what its solution takes. */
export function solutionPreface(board: Board, steps: readonly Step[]): ProofPage {
  const guess = rowsOf(board)[board.given.length]?.guess;
  const broken = guess ? contradictedRow(board.given, guess) : -1;
  const last = steps.at(-1);
  const found =
    last && isSolved(last.known) ? 'The code follows' : 'All that can be struck follows';
  const hardest =
    DIFFICULTIES.findLast((difficulty) => steps.some((step) => step.difficulty === difficulty)) ??
    'notes';
  const outcome =
    guess && broken >= 0 ? `${codeText(guess)} would not give row ${broken + 1} its marks. ` : '';
  return {
    title: 'Solution',
    words: `${outcome}${found} in ${plural(steps.length, 'step')}${steps.length > 1 ? `, and ${DIFFICULTY_WORDS[hardest]}` : ''}.`,
    rows: broken >= 0 ? [broken] : [],
    facts: [],
    known: noFacts(board.rules),
  };
}
