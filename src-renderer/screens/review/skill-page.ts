// Where a board's guesses went: to perfect play, to choices, and to luck.
import type { Board } from '../../../src-shared/engine/board';
import { hasSkill } from '../../../src-shared/games/kinds';
import type { Review } from '../../../src-shared/solver/review';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { hasLuck, luckInWords, skillInWords } from '../game-view/result-view';
import { backItem } from '../page/items';
import { text, type Page } from '../page/page';

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** A step in the sum, from so many guesses to so many. */
type Term = readonly [label: string, from: number, to: number];

/** A sign could be read either way, so each line says in words whether guesses were saved or spent. */
const savingTerm = (cause: 'tool' | 'luck' | 'dodging', from: number, saved: number): Term => [
  saved < 0 ? say.review.sum[cause].cost : say.review.sum[cause].saved,
  from,
  from - saved,
];

function sumBlock(terms: readonly Term[]): Block {
  const most = Math.max(...terms.map(([, , to]) => to));
  const bars = terms.map(([label, from, to]) => ({
    label,
    from: Math.max(0, Math.min(from, to)) / most,
    length: Math.abs(to - from) / most,
    value: say.format.number(Math.abs(to - from), 2),
  }));
  return { kind: 'bars', caption: say.review.sum.caption, bars };
}

export function skillPage(context: Needs<'navigation'>, review: Review, board: Board): Page {
  const guesser = board.robot ? 'robot' : 'player';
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
    [isExact ? say.review.sum.perfectPlay : say.review.sum.goodPlay, 0, baseline],
    [say.review.guesser[guesser].choices, baseline, chosen],
    ...(tools === 0 ? [] : [savingTerm('tool', chosen, tools)]),
    savingTerm(isDodging ? 'dodging' : 'luck', chosen - tools, luck),
    [stillNeeded > 0 ? say.review.sum.inAll : say.review.guesser[guesser].took, 0, inAll],
  ];
  const unsolved = say.review.sum.unsolved({ played: rows.length, needed: stillNeeded });
  const ratings = [
    hasSkill(board)
      ? say.review.guesser[guesser].skill({ skill: skillInWords(review) })
      : say.review.sum.noSkill,
    ...(hasLuck(board) ? [say.review.sum.luckRating({ rating: luckInWords(review) })] : []),
  ];
  return {
    name: 'review-skill',
    title: say.choices['skill-and-luck'].label,
    emblem: 'die',
    blocks: [
      sumBlock(terms),
      ...(stillNeeded > 0 ? [text(unsolved)] : []),
      text(ratings.join(' '), 'good'),
      ...(isExact ? [] : [text(say.review.sum.estimates, 'quiet')]),
    ],
    items: [backItem(context)],
  };
}
