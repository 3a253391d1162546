// A row's guess beside the best one, each with the piles that it makes.
import type { Board } from '../../../src-shared/engine/board';
import type { RowLesson } from '../../../src-shared/solver/lessons';
import type { Sorting } from '../../../src-shared/solver/piles';
import { say } from '../../model/say';
import type { ComparedGuess } from '../../model/view';
import type { Needs } from '../context';
import { pilesCaption } from '../game-view/suspects-view';
import { backItem } from '../page/items';
import { text, type Page } from '../page/page';
import { groundsWords, hasRival } from './review-words';

const compared = (title: string, sorting: Sorting): ComparedGuess => ({
  title,
  sorting,
  caption: pilesCaption(sorting),
});

export function pilesPage(context: Needs<'navigation'>, row: RowLesson, board: Board): Page {
  const guesses = [
    compared(board.robot ? say.review.piles.robots : say.review.piles.yours, row.playedPiles),
    ...(hasRival(row) ? [compared(say.review.piles.best, row.bestPiles)] : []),
  ];
  return {
    name: 'review-piles',
    title: say.review.piles.title({ row: row.index + 1 }),
    emblem: 'lens',
    blocks: [
      { kind: 'piles', guesses },
      text(groundsWords(row, board.codemaker.kind === 'adversary'), 'good'),
    ],
    items: [{ ...backItem(context), note: say.review.piles.note }],
  };
}
