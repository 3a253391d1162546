import type { PuzzleGame } from '../../../src-shared/games/game';
import { lockRules } from '../../model/lock-words';
import { say } from '../../model/say';
import type { Context } from '../context';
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
          ? `${lockRules(locks)} ${say.board.goals.oneCodeFits}`
          : say.board.goals.puzzle,
    }),
    rules: () => say.card.rules.puzzle(board.rules),
    triumph: () => (assisted ? 1 : ({ easy: 1, medium: 2, hard: 3 } as const)[grade]),
    headline: losingWith(plain, board, say.results.headlines.puzzleLost),
  };
}
