import { costOf, secretOf, statusOf } from '../../../src-shared/engine/board';
import {
  breakerOf,
  isDecided,
  isDuel,
  leaderOf,
  otherSeat,
  seatInTurn,
  SEATS,
  totalCost,
  turnsOf,
} from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { isOver } from '../../../src-shared/games/kinds';
import { isHiding, purposeOf } from '../../../src-shared/play/purpose';
import type { BoardView } from '../../model/board-view';
import { shownNameAt } from '../../model/player-names';
import { say } from '../../model/say';
import { gameInPlay, type Context } from '../context';
import { duelChoice, rematchItem, scoreboardScreen } from '../duel/after-turn';
import { duelReviewScreen } from '../duel/duel-review';
import {
  duelHeading,
  nameInTurn,
  personInTurn,
  roundWords,
  standingWords,
  targetOf,
} from '../duel/duel-words';
import { announceTurn, padReminder } from '../duel/hand-over-screen';
import { rivalInDuel } from '../duel/rival-view';
import type { Presenter } from '../presenter';
import { plainPresenter } from './plain';

const OTHER_GAMES = ['daily', 'default-mode', 'course'] as const;

function boardParts(context: Context, duel: DuelGame): Partial<BoardView> {
  const { board } = duel;
  const target = targetOf(duel);
  return {
    heading: duelHeading(duel),
    data: { seat: seatInTurn(duel) + 1, ...(target && { 'target-row': target.rowIndex + 1 }) },
    target,
    rival: rivalInDuel(duel),
    standing: standingWords(duel),
    warning: padReminder(context, duel),
    aside: '',
    // Only the robot is guessing, so the code can be on show.
    ...(purposeOf(board) === 'watching' && {
      goal: say.duel.board.isCracking({ name: nameInTurn(duel) }),
      uncovered: secretOf(board) ?? [],
    }),
  };
}

function resultOf(duel: DuelGame): ReturnType<Presenter['result']> {
  return {
    facts: [
      [
        statusOf(duel.board) === 'won' ? say.duel.result.guesses : say.duel.result.countsAs,
        String(costOf(duel.board)),
      ],
      ...SEATS.map(
        (seat) =>
          [
            say.duel.result.total({ name: shownNameAt(duel.terms, seat) }),
            String(totalCost(duel, seat)),
          ] as const,
      ),
    ],
    records: [isDecided(duel) ? say.duel.result.over : roundWords(duel)],
  };
}

export function duelPresenter(context: Context, duel: DuelGame): Presenter {
  const plain = plainPresenter(context, duel);
  const isSetting = purposeOf(duel.board) === 'secret';
  const isLostAnyway = (): boolean =>
    isDecided(duel) && leaderOf(duel) === otherSeat(breakerOf(duel));
  const isWonByBreaker = (): boolean => isDecided(duel) && leaderOf(duel) === breakerOf(duel);
  return {
    ...plain,
    outcome() {
      if (!isDecided(duel)) return plain.outcome();
      const winner = leaderOf(duel);
      return winner === null
        ? say.duel.result.drawn
        : say.duel.result.won({ name: shownNameAt(duel.terms, winner) });
    },
    stake: () => say.duel.setup.wouldBeDropped,
    board: () => boardParts(context, duel),
    // A secret is typed blind, and after one stray key the rest of it would show on another board.
    withheld: [
      ...(isHiding(duel.board) ? [] : (['hint'] as const)),
      ...(isSetting ? OTHER_GAMES : []),
    ],
    personInTurn: () => personInTurn(duel),
    // Straight after a duel it is the same two people, with the same pads in their hands.
    onBegin() {
      if (!isDuel(gameInPlay(context))) context.input.freePads();
    },
    onCodeSet: () => announceTurn(context, personInTurn(duel)),
    triumph: () => (isLostAnyway() ? 1 : isWonByBreaker() ? 4 : plain.triumph()),
    headline() {
      if (!isDecided(duel)) return plain.headline();
      const winner = leaderOf(duel);
      return winner === null
        ? say.duel.result.draw
        : say.duel.result.wins({ name: shownNameAt(duel.terms, winner) });
    },
    result: () => resultOf(duel),
    nextGame: () => (isDecided(duel) ? rematchItem(context, duel) : null),
    // A rematch is offered at the ceremony.
    endChoices: () => [duelChoice(context, duel)],
    openReview:
      isOver(duel) && turnsOf(duel).length > 0
        ? () => context.navigation.open(duelReviewScreen(context, duel))
        : null,
    recordScreen: () => scoreboardScreen(context, duel),
  };
}
