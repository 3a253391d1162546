import { guessCount, isGivenUp, statusOf } from '../../../src-shared/engine/board';
import type { MarkingGame } from '../../../src-shared/games/game';
import { say } from '../../model/say';
import type { Context } from '../context';
import { rivalBeingMarked } from '../duel/rival-view';
import type { Presenter } from '../presenter';
import { losingWith, plainPresenter } from './plain';

export function markingPresenter(context: Context, game: MarkingGame): Presenter {
  const plain = plainPresenter(context, game);
  const { board } = game;
  return {
    ...plain,
    shortTitle: say.records.history.robot,
    board: (saved) => ({ ...plain.board(saved), rival: rivalBeingMarked(board) }),
    // The robot's win is not the player's.
    outcome() {
      if (isGivenUp(board)) return plain.outcome();
      return statusOf(board) === 'won'
        ? say.results.outcomes.robotWon({ guesses: guessCount(board) })
        : say.results.outcomes.robotLost;
    },
    headline: losingWith(plain, board, say.results.headlines.robotLost),
  };
}
