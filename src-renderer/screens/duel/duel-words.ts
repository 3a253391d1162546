// A duel, as its board and its pages speak of it.
import { isGivenUp, isPlaying } from '../../../src-shared/engine/board';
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
import { shownName, shownNameAt } from '../../model/player-names';
import type { Face, RivalMood, TargetView } from '../../model/rival-view';
import { say } from '../../model/say';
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

export function duelHeading(duel: DuelGame): string {
  const name = nameInTurn(duel);
  return purposeOf(duel.board) === 'secret'
    ? say.duel.board.hides({ name })
    : say.duel.board.guesses({ name });
}

export function turnWords(duel: DuelGame): string {
  const name = nameInTurn(duel);
  return purposeOf(duel.board) === 'secret'
    ? say.duel.board.isHiding({ name })
    : say.duel.board.isCracking({ name });
}

export const roundWords = (duel: DuelGame): string =>
  say.duel.round({ round: roundOf(duel), rounds: duel.terms.rounds });

/** Null unless somebody is guessing with something to beat. */
function toBeatNow(duel: DuelGame): number | null {
  return purposeOf(duel.board) === 'secret' ? null : costToBeat(duel);
}

export function targetOf(duel: DuelGame): TargetView | null {
  const toBeat = toBeatNow(duel);
  const { tries } = duel.board;
  if (toBeat === null) return null;
  return toBeat > tries
    ? { rowIndex: tries - 1, label: say.duel.board.toWin }
    : { rowIndex: toBeat - 1, label: say.duel.board.toBeat };
}

export function standingWords(duel: DuelGame): string[] {
  const totals = SEATS.map((seat) => `${shownNameAt(duel.terms, seat)}: ${totalCost(duel, seat)}`);
  const toBeat = toBeatNow(duel);
  const score =
    toBeat === null ? totals.join('  ') : say.duel.board.guessesToBeat({ count: toBeat });
  return [roundWords(duel), ...(duel.earlier.length > 0 ? [score] : [])];
}

export function tallyWords(standing: ContestStanding, terms: DuelTerms): string {
  const { names, wins, draws } = tallyOf(standing, terms);
  const sides = names.map((name, seat) => ({ name: shownName(name), wins: wins[seat] ?? 0 }));
  return say.duel.ceremony.tally({ sides, drawn: draws });
}

export type DuelNeeds = StartNeeds & Needs<'now' | 'gradings'>;
