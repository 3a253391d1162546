import type { PuzzleGame } from '../../../src-shared/games/game';
import { lockRules } from '../../model/lock-words';
import { say } from '../../model/say';
import type { Context } from '../context';
import { codeWords } from '../game-view/plain-board-view';
import type { Presenter } from '../presenter';
import { losingWith, plainPresenter } from './plain';

export function puzzlePresenter(context: Context, game: PuzzleGame): Presenter {
  const plain = plainPresenter(context, game);
  const { board, grade, assisted } = game;
  const { locks } = board.rules;
  return {
    ...plain,
    board: (saved) => ({
      ...plain.board(saved),
      goal:
        locks.length > 0
          ? `${lockRules(locks)} Only one code fits.`
          : 'One code fits these rows. Find it in one guess.',
    }),
    rules: () => `Only one ${codeWords(board)} fits the rows' marks. Find it in 1 try.`,
    triumph: () => (assisted ? 1 : ({ easy: 1, medium: 2, hard: 3 } as const)[grade]),
    headline: losingWith(plain, board, say.results.headlines.puzzleLost),
  };
}
