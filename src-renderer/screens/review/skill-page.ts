import type { Board } from '../../../src-shared/engine/board';
import type { Review } from '../../../src-shared/solver/review';
import { skillOf } from '../../../src-shared/solver/skill';
import type { Needs } from '../context';
import { backItem } from '../page/items';
import { text, type Page } from '../page/page';

const ESTIMATED = 'Estimated, against the even split strategy.';

/** Two places, and no sign. */
const decimal = (value: number): string => Math.abs(value).toFixed(2);

export function skillPage(context: Needs<'navigation'>, review: Review, { robot }: Board): Page {
  const [whose, who] = robot ? ['Its', 'it'] : ['Your', 'you'];
  const inSentence = whose.toLowerCase();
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
    [`${whose} choices`, signed(choices)],
    [`${whose} luck`, signed(luck)],
    [stillNeeded > 0 ? 'In all' : `Guesses ${who} took`, decimal(rows.length + stillNeeded)],
  ];
  const unsolved = `That is ${inSentence} ${rows.length}, and ${decimal(stillNeeded)} more that the code would still have needed.`;
  return {
    name: 'review-skill',
    title: 'Skill and luck',
    emblem: 'die',
    blocks: [
      { kind: 'table', head: ['On average', 'guesses'], rows: terms },
      ...(stillNeeded > 0 ? [text(unsolved)] : []),
      text(
        `${whose} skill was ${skillOf(review)} of 100. It comes from ${inSentence} choices alone. Luck is in the marks that ${who} got.`,
        'good',
      ),
      ...(isExact ? [] : [text(ESTIMATED, 'quiet')]),
    ],
    items: [backItem(context)],
  };
}
