// What a duel says on the board.
import {
  costOfFailure,
  endsRound,
  isDecided,
  isDuel,
  leaderOf,
  nameAt,
  roundOf,
  seatInTurn,
  totalCost,
  type DuelGame,
} from '../../../src-shared/contests/duel';
import { RIVALS } from '../../../src-shared/contests/rivals';
import { breakerOf, otherSeat, SEATS, type Seat } from '../../../src-shared/engine/duel';
import { guessCount, statusOf, type Game } from '../../../src-shared/engine/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { ContestView, ResultView } from '../../model/board-view';

export const nameInTurn = (game: DuelGame): string => nameAt(game.duel, seatInTurn(game));

export const duelHeading = (game: DuelGame): string =>
  `${nameInTurn(game)} ${purposeOf(game) === 'secret' ? 'sets' : 'breaks'}`;

export const roundWords = ({ duel }: DuelGame): string =>
  `Round ${roundOf(duel)} of ${duel.rounds}`;

const totalsOf = (game: DuelGame): ResultView['facts'] =>
  SEATS.map((seat) => [nameAt(game.duel, seat), String(totalCost(game, seat))]);

/** The one of two people who is to play now. */
export const personInTurn = (game: Game): Seat | null =>
  isDuel(game) && !game.duel.rival && statusOf(game) === 'playing' ? seatInTurn(game) : null;

/** In the last turn all that matters is what its breaker has to beat, if that is still open. */
function scoreWords(game: DuelGame): string {
  const { duel, rules } = game;
  const breaker = breakerOf(duel);
  const toBeat = totalCost(game, otherSeat(breaker)) - totalCost(game, breaker);
  const isLastTurn = endsRound(duel) && roundOf(duel) === duel.rounds;
  const isOpen = purposeOf(game) !== 'secret' && toBeat > 0 && toBeat <= costOfFailure(rules);
  if (isLastTurn && isOpen && statusOf(game) === 'playing') return `To beat: ${toBeat}`;
  return totalsOf(game)
    .map((total) => total.join(': '))
    .join('  ');
}

export function duelView(game: DuelGame): ContestView {
  const { duel, codemaker } = game;
  const isWatching = purposeOf(game) === 'watching';
  return {
    seat: seatInTurn(game) + 1,
    standing: [roundWords(game), ...(duel.costs.length > 0 ? [scoreWords(game)] : [])],
    // Only the machine is guessing, so the code can be on show.
    uncovered: isWatching && codemaker.kind === 'secret' ? codemaker.secret : [],
    rival: isWatching && duel.rival ? RIVALS[duel.rival] : undefined,
  };
}

function outcomeWords(game: DuelGame): string {
  const winner = leaderOf(game);
  return winner === null ? 'The duel is drawn.' : `${nameAt(game.duel, winner)} wins the duel.`;
}

export function duelResult(game: DuelGame): Pick<ResultView, 'facts' | 'records'> {
  const isWon = statusOf(game) === 'won';
  return {
    facts: [
      isWon
        ? ['Guesses', String(guessCount(game))]
        : ['Counts as', String(costOfFailure(game.rules))],
      ...totalsOf(game).map(([name, total]) => [`${name} in all`, total] as const),
    ],
    records: [isDecided(game) ? outcomeWords(game) : roundWords(game)],
  };
}
