// Where a board's guesses went: to perfect play, to choices, and to luck.
import type { Board } from '../../../src-shared/engine/board';
import { hasSkill } from '../../../src-shared/games/kinds';
import type { Review } from '../../../src-shared/solver/review';
import { skillOf } from '../../../src-shared/solver/skill';
import type { Needs } from '../context';
import { hasLuck, luckInWords } from '../game-view/result-view';
import { backItem } from '../page/items';
import { text, type Page } from '../page/page';

const rounded = (value: number): number => Math.round(value * 100) / 100;

const decimal = (value: number): string => Math.abs(value).toFixed(2);

/** A sign could be read either way, so each line says in words whether guesses were saved or spent. */
const savingLine = (cause: string, saved: number): string[] => [
  `${cause} ${saved < 0 ? 'cost' : 'saved'}`,
  decimal(saved),
];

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
  const terms = [
    [isExact ? 'Perfect play needs' : 'Good play needs', decimal(baseline)],
    [`${whose} choices cost`, decimal(choices)],
    ...(tools === 0 ? [] : [savingLine('The tool', tools)]),
    savingLine(isDodging ? 'Dodging' : 'Luck', luck),
    [stillNeeded > 0 ? 'In all' : `Guesses ${who} took`, decimal(inAll)],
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
      { kind: 'table', head: ['On average', 'guesses'], rows: terms },
      ...(stillNeeded > 0 ? [text(unsolved)] : []),
      text(skill + marks, 'good'),
      ...(isExact ? [] : [text('These figures are estimates.', 'quiet')]),
    ],
    items: [backItem(context)],
  };
}
