import { shallowRef } from 'vue';
import { guessCount, rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import type { Review, RowReview } from '../../../src-shared/solver/review';
import { codeText } from '../../model/text';
import type { Block } from '../../model/view';
import { useNavigationStore } from '../../stores/navigation';
import { openAnswered } from '../answered-page';
import { backItem, link, picker } from '../items';
import { text, type Page } from '../page';
import { withCommas } from '../words';
import { decimal, explain, gradeOf, lesson, LONGEST_GRADE } from './review-words';

const MOST_BARS = 10;
const ESTIMATED = 'Estimated, against the even split strategy.';

export const canReview = (game: Game): boolean =>
  statusOf(game) !== 'playing' && game.codemaker.kind !== 'player' && guessCount(game) > 0;

/** The scale is logarithmic, so that halving the codes always looks the same. */
function narrowing({ rows, isExact }: Review): Block {
  const start = rows[0]?.before ?? 1;
  const lengthOf = (count: number): number => Math.log(1 + count) / Math.log(1 + start);
  const bars = rows.slice(0, MOST_BARS).map((row) => ({
    label: String(row.index + 1),
    length: lengthOf(row.after),
    value: `${withCommas(row.after)} ${gradeOf(row, isExact).padEnd(LONGEST_GRADE)}`,
  }));
  const caption = isExact ? 'Codes left after each row' : 'Codes left; grades estimated';
  return {
    kind: 'bars',
    caption,
    bars: [
      { label: '', length: 1, value: `${withCommas(start)} ${'at first'.padEnd(LONGEST_GRADE)}` },
      ...bars,
    ],
  };
}

function openRows({ rows, isExact }: Review): void {
  const [first] = rows;
  if (!first) return;
  const shown = shallowRef(first);
  const nameOf = ({ index }: RowReview): string => String(index + 1);
  useNavigationStore().open(() => {
    const row = shown.value;
    const facts = [
      ['Your guess', codeText(row.guess)],
      ['Codes before', withCommas(row.before)],
      ['Codes after', withCommas(row.after)],
      ['Grade', gradeOf(row, isExact)],
      ['Cost, in guesses', decimal(Math.max(0, row.cost))],
      [isExact ? 'A best guess' : 'Best (estimate)', codeText(row.bestGuess)],
    ];
    return {
      screen: 'review-row',
      title: `Row ${nameOf(row)}`,
      blocks: [{ kind: 'table', rows: facts }, text(explain(row), 'good')],
      items: [picker('Row', rows, row, nameOf, (next) => (shown.value = next)), backItem()],
    };
  });
}

function skillPage({ rows, isExact, mean, lostToChoices, stillExpected }: Review): Page {
  // Luck is shown as what is left of the rounded figures, so that the sum on the screen is right.
  const [base = 0, choices = 0, more = 0] = [mean, lostToChoices, stillExpected].map(
    (value) => Math.round(value * 100) / 100,
  );
  const luck = rows.length + more - base - choices;
  const signed = (value: number): string => `${value < -0.001 ? '-' : '+'}${decimal(value)}`;
  const sum = [
    [isExact ? 'Perfect play needs' : 'Even split needs', decimal(base)],
    ['Your choices', signed(choices)],
    [luck > 0 ? 'Bad luck' : 'Good luck', signed(luck)],
    [more > 0 ? 'In all' : 'Guesses you took', decimal(rows.length + more)],
  ];
  const unsolved = `That is your ${rows.length}, and ${decimal(more)} more that the code would still have needed.`;
  return {
    screen: 'review-skill',
    title: 'Skill and luck',
    blocks: [
      { kind: 'table', head: ['On average', 'guesses'], rows: sum },
      ...(more > 0 ? [text(unsolved)] : []),
      text(
        'Choices are your skill: the nearer to 0, the better. Luck is in the marks you happened to get.',
        'good',
      ),
      ...(isExact ? [] : [text(ESTIMATED, 'quiet')]),
    ],
    items: [backItem()],
  };
}

export function openReview(game: Game): void {
  const question = { rules: game.rules, rows: rowsOf(game), given: game.puzzle?.clues.length ?? 0 };
  openAnswered('Review', 'review', question, (review) => ({
    screen: 'review',
    blocks: [text(lesson(review), 'accent'), narrowing(review)],
    items: [
      { label: 'Row by row', choose: () => openRows(review) },
      link('Skill and luck', () => skillPage(review)),
      backItem(),
    ],
  }));
}
