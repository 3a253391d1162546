// A duel, as its board and its pages speak of it.
import { isGivenUp, isPlaying } from '../../../src-shared/engine/board';
import type { Rules } from '../../../src-shared/engine/rules';
import { tallyOf, type ContestStanding } from '../../../src-shared/games/contest-standing';
import {
  costToBeat,
  leaderOf,
  roundOf,
  seatInTurn,
  SEATS,
  totalCost,
  type Seat,
} from '../../../src-shared/games/duel';
import type { DuelGame, DuelTerms } from '../../../src-shared/games/game';
import { purposeOf } from '../../../src-shared/play/purpose';
import { plural } from '../../../src-shared/words';
import { shownNameAt } from '../../model/player-names';
import type { Face, RivalMood, TargetView } from '../../model/rival-view';
import type { Needs } from '../context';
import type { StartNeeds } from '../starting/offer-game';

export const faceAt = ({ rival }: DuelTerms, seat: Seat, mood: RivalMood): Face => ({
  sitter: seat === 0 ? 'first-player' : (rival ?? 'second-player'),
  mood,
});

/** In the mood that the score puts them in. */
export function faceInMatch(duel: DuelGame, seat: Seat): Face {
  const leader = isGivenUp(duel.board) ? null : leaderOf(duel);
  return faceAt(
    duel.terms,
    seat,
    leader === null ? 'confident' : leader === seat ? 'gloating' : 'beaten',
  );
}

export const nameInTurn = (duel: DuelGame): string => shownNameAt(duel.terms, seatInTurn(duel));

/** The one of two people who is to play now. */
export const personInTurn = (duel: DuelGame): Seat | null =>
  !duel.terms.rival && isPlaying(duel.board) ? seatInTurn(duel) : null;

export const duelHeading = (duel: DuelGame): string =>
  `${nameInTurn(duel)} ${purposeOf(duel.board) === 'secret' ? 'sets' : 'breaks'}`;

export const roundWords = (duel: DuelGame): string =>
  `Round ${roundOf(duel)} of ${duel.terms.rounds}`;

/** Null unless somebody is guessing with something to beat. */
function toBeatNow(duel: DuelGame): number | null {
  return purposeOf(duel.board) === 'secret' ? null : costToBeat(duel);
}

export function targetOf(duel: DuelGame): TargetView | null {
  const toBeat = toBeatNow(duel);
  const { tries } = duel.board;
  if (toBeat === null) return null;
  return toBeat > tries
    ? { rowIndex: tries - 1, label: 'To win' }
    : { rowIndex: toBeat - 1, label: 'To beat' };
}

export function standingWords(duel: DuelGame): string[] {
  const totals = SEATS.map((seat) => `${shownNameAt(duel.terms, seat)}: ${totalCost(duel, seat)}`);
  const toBeat = toBeatNow(duel);
  const score = toBeat === null ? totals.join('  ') : `To beat: ${toBeat}`;
  return [roundWords(duel), ...(duel.earlier.length > 0 ? [score] : [])];
}

export const scoringWords = ({ tries }: Rules): string =>
  `Fewest guesses win. Failing counts ${tries + 1}.`;

export const marginWords = (duel: DuelGame): string =>
  plural(Math.abs(totalCost(duel, 0) - totalCost(duel, 1)), 'guess', 'guesses');

export function tallyWords(standing: ContestStanding, terms: DuelTerms): string {
  const { names, wins, draws } = tallyOf(standing, terms);
  const counts = names.map((name, seat) => `${wins[seat] ?? 0} by ${name}`);
  return `Duels won: ${[...counts, ...(draws > 0 ? [`${draws} drawn`] : [])].join(', ')}`;
}

export type DuelNeeds = StartNeeds & Needs<'now' | 'gradings'>;
