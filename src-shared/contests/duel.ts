// A duel from turn to turn.
import { secretFromSeed, type Deal } from '../engine/deal';
import {
  breakerAt,
  breakerOf,
  isRivalsTurn,
  otherSeat,
  type Duel,
  type DuelTerms,
  type Seat,
} from '../engine/duel';
import { guessCount, statusOf, type Game } from '../engine/game';
import type { Rules } from '../engine/rules';
import { range, sum } from '../numbers';
import { RIVALS } from './rivals';

export type DuelGame = Game & { readonly duel: Duel };

export const isDuel = (game: Game): game is DuelGame => game.duel !== undefined;

export const DEFAULT_TERMS: DuelTerms = { initials: ['PL1', 'PL2'], rounds: 3, isDealt: false };

export const termsOf = ({ initials, rival, rounds, isDealt }: Duel): DuelTerms => ({
  initials,
  rival,
  rounds,
  isDealt,
});

export const nameAt = ({ initials, rival }: DuelTerms, seat: Seat): string =>
  rival && seat === 1 ? RIVALS[rival].name : initials[seat];

/** The turn that follows those which the duel has had. */
export function dealTurn(rules: Rules, duel: Duel): Deal {
  const isSetByMachine = duel.isDealt || (duel.rival !== undefined && !isRivalsTurn(duel));
  if (!isSetByMachine) return { rules, duel, codemaker: { kind: 'awaited' } };
  const secret = secretFromSeed(rules, `duel ${duel.seed} ${duel.costs.length}`);
  return { rules, duel, codemaker: { kind: 'secret', secret } };
}

/** Worse than any win. */
export const costOfFailure = ({ tries }: Rules): number => tries + 1;

/** Those of the turns that are over. */
export function costsOf(game: DuelGame): readonly number[] {
  const status = statusOf(game);
  if (status === 'playing') return game.duel.costs;
  return [...game.duel.costs, status === 'won' ? guessCount(game) : costOfFailure(game.rules)];
}

export const isDecided = (game: DuelGame): boolean => costsOf(game).length >= 2 * game.duel.rounds;

export const hasNextTurn = (game: DuelGame): boolean =>
  statusOf(game) !== 'playing' && !isDecided(game);

export const withNextTurn = (game: DuelGame): Game => ({
  ...game,
  ...dealTurn(game.rules, { ...game.duel, costs: costsOf(game) }),
  moves: [],
});

/** Rounds count from 1. */
export const roundOf = ({ costs }: Duel): number => Math.floor(costs.length / 2) + 1;

export const endsRound = ({ costs }: Duel): boolean => costs.length % 2 === 1;

/** Who is setting the code, or else breaking it. */
export const seatInTurn = ({ duel, codemaker }: DuelGame): Seat =>
  codemaker.kind === 'awaited' ? otherSeat(breakerOf(duel)) : breakerOf(duel);

/** For each round of the match. Null where the turn is still to come. */
export function costsByRound(game: DuelGame, seat: Seat): (number | null)[] {
  const own = costsOf(game).filter((_, turn) => breakerAt(game.duel, turn) === seat);
  return range(game.duel.rounds).map((round) => own[round] ?? null);
}

export const totalCost = (game: DuelGame, seat: Seat): number =>
  sum(costsByRound(game, seat).map((cost) => cost ?? 0));

/** Null while the two are level. */
export function leaderOf(game: DuelGame): Seat | null {
  const lead = totalCost(game, 1) - totalCost(game, 0);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}
