// A duel, as its board and its pages speak of it.
import type { Emblem } from '../../../src-shared/emblems';
import { isPlaying } from '../../../src-shared/engine/board';
import type { Rules } from '../../../src-shared/engine/rules';
import { tallyOf, type ContestStanding } from '../../../src-shared/games/contest-standing';
import {
  breakerOf,
  endsRound,
  nameAt,
  otherSeat,
  roundOf,
  seatInTurn,
  SEATS,
  totalCost,
  type Seat,
} from '../../../src-shared/games/duel';
import type { DuelGame, DuelTerms } from '../../../src-shared/games/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import { plural } from '../../../src-shared/words';
import { ROBOTS } from '../../model/mode-words';
import type { Needs } from '../context';
import type { StartNeeds } from '../starting/offer-game';

export const emblemAt = ({ rival }: DuelTerms, seat: Seat): Emblem =>
  rival && seat === 1 ? ROBOTS[rival].emblem : 'player';

export const nameInTurn = (duel: DuelGame): string => nameAt(duel.terms, seatInTurn(duel));

/** The one of two people who is to play now. */
export const personInTurn = (duel: DuelGame): Seat | null =>
  !duel.terms.rival && isPlaying(duel.board) ? seatInTurn(duel) : null;

export const duelHeading = (duel: DuelGame): string =>
  `${nameInTurn(duel)} ${purposeOf(duel.board) === 'secret' ? 'sets' : 'breaks'}`;

export const roundWords = (duel: DuelGame): string =>
  `Round ${roundOf(duel)} of ${duel.terms.rounds}`;

/** In the last turn all that matters is what its breaker has to beat, if that is still open. */
function scoreWords(duel: DuelGame): string {
  const { terms, board } = duel;
  const breaker = breakerOf(duel);
  const toBeat = totalCost(duel, otherSeat(breaker)) - totalCost(duel, breaker);
  const isLastTurn = endsRound(duel) && roundOf(duel) === terms.rounds;
  const isOpen = purposeOf(board) !== 'secret' && toBeat > 0 && toBeat <= board.tries + 1;
  if (isLastTurn && isOpen && isPlaying(board)) return `To beat: ${toBeat}`;
  return SEATS.map((seat) => `${nameAt(terms, seat)}: ${totalCost(duel, seat)}`).join('  ');
}

export const standingWords = (duel: DuelGame): string[] => [
  roundWords(duel),
  ...(duel.earlier.length > 0 ? [scoreWords(duel)] : []),
];

export const scoringWords = ({ tries }: Rules): string =>
  `Break each other's codes. The fewest guesses win. A failure counts as ${tries + 1}, and a tie is a draw.`;

export const marginWords = (duel: DuelGame): string =>
  plural(Math.abs(totalCost(duel, 0) - totalCost(duel, 1)), 'guess', 'guesses');

export function tallyWords(standing: ContestStanding, terms: DuelTerms): string {
  const { names, wins, draws } = tallyOf(standing, terms);
  const counts = names.map((name, seat) => `${wins[seat] ?? 0} by ${name}`);
  return `Duels won: ${[...counts, ...(draws > 0 ? [`${draws} drawn`] : [])].join(', ')}`;
}

export type DuelNeeds = StartNeeds & Needs<'now' | 'gradings'>;
