// Where a board's guesses went: to perfect play, to choices, and to luck.
import type { Board } from '../../../src-shared/engine/board';
import { hasSkill } from '../../../src-shared/games/kinds';
import type { Review } from '../../../src-shared/solver/review';
import { skillOf } from '../../../src-shared/solver/skill';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { hasLuck, luckInWords } from '../game-view/result-view';
import { backItem } from '../page/items';
import { text, type Page } from '../page/page';

const rounded = (value: number): number => Math.round(value * 100) / 100;

const decimal = (value: number): string => Math.abs(value).toFixed(2);

/** A step in the sum, from so many guesses to so many. */
type Term = readonly [label: string, from: number, to: number];

/** A sign could be read either way, so each line says in words whether guesses were saved or spent. */
const savingTerm = (cause: string, from: number, saved: number): Term => [
  `${cause} ${saved < 0 ? 'cost' : 'saved'}`,
  from,
  from - saved,
];

function sumBlock(terms: readonly Term[]): Block {
  const most = Math.max(...terms.map(([, , to]) => to));
  const bars = terms.map(([label, from, to]) => ({
    label,
    from: Math.max(0, Math.min(from, to)) / most,
    length: Math.abs(to - from) / most,
    value: decimal(to - from),
  }));
  return { kind: 'bars', caption: 'Guesses, on average', bars };
}

export function skillPage(context: Needs<'navigation'>, review: Review, board: Board): Page {
  const [whose, who] = board.robot ? ['Its', 'it'] : ['Your', 'you'];
  const inSentence = whose.toLowerCase();
  const { rows, isExact } = review;
  const isDodging = board.codemaker.kind === 'adversary';
  const baseline = rounded(review.mean);
  const choices = rounded(review.lostToChoices);
  const tools = rounded(review.gainedByTools);
  const stillNeeded = rounded(review.stillExpected);
  const inAll = rows.length + stillNeeded;
  // Luck is shown as what is left of the rounded figures, so that the sum on the screen is right.
  const luck = rounded(baseline + choices - tools - inAll);
  const chosen = baseline + choices;
  const terms: Term[] = [
    [isExact ? 'Perfect play needs' : 'Good play needs', 0, baseline],
    [`${whose} choices cost`, baseline, chosen],
    ...(tools === 0 ? [] : [savingTerm('The tool', chosen, tools)]),
    savingTerm(isDodging ? 'Dodging' : 'Luck', chosen - tools, luck),
    [stillNeeded > 0 ? 'In all' : `Guesses ${who} took`, 0, inAll],
  ];
  const unsolved = `That is ${inSentence} ${rows.length}, and ${decimal(stillNeeded)} more that the code would still have needed.`;
  const skill = hasSkill(board)
    ? `${whose} skill was ${isExact ? '' : 'about '}${skillOf(review)} of 100, from ${inSentence} choices alone.`
    : 'It was not finished, so it has no skill.';
  const marks = hasLuck(board) ? ` ${whose} luck with the marks was ${luckInWords(review)}.` : '';
  return {
    name: 'review-skill',
    title: 'Skill and luck',
    emblem: 'die',
    blocks: [
      sumBlock(terms),
      ...(stillNeeded > 0 ? [text(unsolved)] : []),
      text(skill + marks, 'good'),
      ...(isExact ? [] : [text('These figures are estimates.', 'quiet')]),
    ],
    items: [backItem(context)],
  };
}
