import { shallowRef } from 'vue';
import { guessCount, rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import type { Review, RowReview } from '../../../src-shared/solver/review';
import { codeText } from '../../model/text';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { backItem, link, picker } from '../page/items';
import { text, type ChoosableItem, type Page, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { rowPages } from '../page/row-pages';
import { thinkingScreen } from '../page/thinking-screen';
import type { Screen } from '../screen';
import { withCommas } from '../words';
import { decimal, explain, gradeOf, lesson, shownCost } from './review-words';

const ESTIMATED = 'Estimated, against the even split strategy.';

const canReview = (game: Game): boolean =>
  statusOf(game) !== 'playing' && game.codemaker.kind !== 'player' && guessCount(game) > 0;

/** The scale is logarithmic, so that halving the codes always looks the same. */
function codesLeftChart({ rows, isExact }: Review, shown: readonly RowReview[]): Block {
  const start = rows[0]?.before ?? 1;
  const lengthOf = (count: number): number => Math.log(1 + count) / Math.log(1 + start);
  const bars = shown.map((row) => ({
    label: String(row.index + 1),
    length: lengthOf(row.after),
    value: withCommas(row.after),
    note: gradeOf(row, isExact),
  }));
  const caption = isExact ? 'Codes left after each row' : 'Codes left; grades estimated';
  return {
    kind: 'bars',
    caption,
    bars: [{ label: '', length: 1, value: withCommas(start), note: 'at first' }, ...bars],
  };
}

function rowByRowScreen(context: PageNeeds, { rows, isExact }: Review, first: RowReview): Screen {
  const shown = shallowRef(first);
  const nameOf = ({ index }: RowReview): string => String(index + 1);
  return pageScreen(context, () => {
    const row = shown.value;
    const facts = [
      ['Your guess', codeText(row.guess)],
      ['Codes before', withCommas(row.before)],
      ['Codes after', withCommas(row.after)],
      ['Grade', gradeOf(row, isExact)],
      ['Cost, in guesses', decimal(shownCost(row))],
      [isExact ? 'A best guess' : 'Best (estimate)', codeText(row.bestGuess)],
    ];
    return {
      name: 'review-row',
      title: `Row ${nameOf(row)}`,
      emblem: 'chart',
      blocks: [{ kind: 'table', rows: facts }, text(explain(row), 'good')],
      items: [picker('Row', rows, row, nameOf, (next) => (shown.value = next)), backItem(context)],
    };
  });
}

function luckName(extraGuesses: number): string {
  if (extraGuesses === 0) return 'Luck';
  return extraGuesses > 0 ? 'Bad luck' : 'Good luck';
}

function skillPage(context: Needs<'navigation'>, review: Review): Page {
  const { rows, isExact } = review;
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const baseline = rounded(review.mean);
  const choices = rounded(review.lostToChoices);
  const stillNeeded = rounded(review.stillExpected);
  // Luck is shown as what is left of the rounded figures, so that the sum on the screen is right.
  const luck = rounded(rows.length + stillNeeded - baseline - choices);
  const signed = (value: number): string => `${value < 0 ? '-' : '+'}${decimal(value)}`;
  const terms = [
    [isExact ? 'Perfect play needs' : 'Even split needs', decimal(baseline)],
    ['Your choices', signed(choices)],
    [luckName(luck), signed(luck)],
    [stillNeeded > 0 ? 'In all' : 'Guesses you took', decimal(rows.length + stillNeeded)],
  ];
  const unsolved = `That is your ${rows.length}, and ${decimal(stillNeeded)} more that the code would still have needed.`;
  return {
    name: 'review-skill',
    title: 'Skill and luck',
    emblem: 'die',
    blocks: [
      { kind: 'table', head: ['On average', 'guesses'], rows: terms },
      ...(stillNeeded > 0 ? [text(unsolved)] : []),
      text(
        'Choices are your skill: the nearer to 0, the better. Luck is in the marks you happened to get.',
        'good',
      ),
      ...(isExact ? [] : [text(ESTIMATED, 'quiet')]),
    ],
    items: [backItem(context)],
  };
}

function summaryScreen(context: PageNeeds, review: Review): Screen {
  const [first] = review.rows;
  const rows = rowPages(review.rows);
  return pageScreen(context, () => ({
    name: 'review',
    title: 'Review',
    emblem: 'chart',
    blocks: [text(lesson(review), 'accent'), codesLeftChart(review, rows.shown())],
    items: [
      ...rows.items(),
      ...(first ? [link(context, 'Row by row', () => rowByRowScreen(context, review, first))] : []),
      link(context, 'Skill and luck', () => pageScreen(context, () => skillPage(context, review))),
      backItem(context),
    ],
  }));
}

function reviewScreen(context: PageNeeds<'solver'>, game: Game): Screen {
  const question = { rules: game.rules, rows: rowsOf(game), given: game.puzzle?.clues.length ?? 0 };
  return thinkingScreen(context, 'Review', 'review', question, (review) =>
    context.navigation.open(summaryScreen(context, review)),
  );
}

/** The item that opens a game's review, or none if the game has nothing to review. */
export function reviewItems(
  context: PageNeeds<'solver'>,
  game: Game,
  label = 'Review',
): ChoosableItem[] {
  return canReview(game) ? [link(context, label, () => reviewScreen(context, game))] : [];
}
