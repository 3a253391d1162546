// What makes a game a turn of a duel. It holds the whole match so far, so the two are saved as one.
import type { Strength } from './strength';

export const ROUND_COUNTS = [1, 3, 5] as const;

/** The first player, or the second. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** What the players agree on, besides the board. */
export interface DuelTerms {
  /** Against a rival, the second player's are kept for another day. */
  readonly initials: readonly [string, string];
  /** With this, the machine is the second player. */
  readonly rival?: Strength;
  readonly rounds: (typeof ROUND_COUNTS)[number];
  /** Whether the machine deals every code. Otherwise each player sets the other's. */
  readonly isDealt: boolean;
}

export interface Duel extends DuelTerms {
  /** It gives the machine's codes, and the rival's choice among equal guesses. */
  readonly seed: string;
  /** What each earlier turn cost its codebreaker. A round is two turns. */
  readonly costs: readonly number[];
}

/** The first player always has the first thing to do: to set a code, or to break a dealt one. */
export const breakerAt = ({ isDealt }: DuelTerms, turn: number): Seat =>
  turn % 2 === Number(isDealt) ? 1 : 0;

export const breakerOf = (duel: Duel): Seat => breakerAt(duel, duel.costs.length);

export const isRivalsTurn = (duel: Duel): boolean =>
  duel.rival !== undefined && breakerOf(duel) === 1;
