// A duel: two players take turns to break a code, and the fewer guesses in all win.
import {
  isGivenUp,
  isPlaying,
  newBoard,
  secretOf,
  type Board,
  type Codemaker,
  type Robot,
  type Strength,
} from '../engine/board';
import { secretFromSeed } from '../engine/deal';
import { resigned } from '../engine/moves';
import type { Rules } from '../engine/rules';
import { sum } from '../numbers';
import type { Dealt, DuelGame, DuelTerms, EarlierBoard, Game } from './game';
import {
  plainRules,
  UNRATED,
  withLastBoard,
  type Details,
  type Ending,
  type KindRules,
} from './kind-rules';

/** The first player, or the second. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const DEFAULT_TERMS: DuelTerms = { initials: ['PL1', 'PL2'], rounds: 3, isDealt: false };

/** As tallies and the CSV have them, in any language. They are longer than initials, so no player can share one. */
export const RIVAL_NAMES: Record<Strength, string> = {
  simple: 'Rusty',
  clever: 'Gears',
  perfect: 'Oracle',
};

export const isDuel = (game: Game): game is DuelGame => game.kind === 'duel';

export const nameAt = ({ initials, rival }: DuelTerms, seat: Seat): string =>
  rival && seat === 1 ? RIVAL_NAMES[rival] : initials[seat];

/** All that decides whose turn each one is, and what the machine deals in it. */
type Match = Pick<DuelGame, 'terms' | 'seed' | 'opener'>;

/** Turns count from 0. Whoever opens a round has the first thing to do in it: to set a code, or to break a dealt one. */
function breakerAt({ terms, opener }: Match, turn: number): Seat {
  const roundsOpener = opener === null ? 0 : opener + Math.floor(turn / 2);
  return (roundsOpener + turn) % 2 === Number(terms.isDealt) ? 1 : 0;
}

export const breakerOf = (duel: DuelGame): Seat => breakerAt(duel, duel.earlier.length);

/** Who is setting the code, or else breaking it. */
export const seatInTurn = (duel: DuelGame): Seat =>
  duel.board.codemaker.kind === 'awaited' ? otherSeat(breakerOf(duel)) : breakerOf(duel);

/** The rival, if the turn is its own. */
export const robotAt = (match: Match, turn: number): Robot | null =>
  match.terms.rival && breakerAt(match, turn) === 1
    ? { strength: match.terms.rival, shuffleSeed: `rival ${match.seed} ${turn}` }
    : null;

function dealTurn(rules: Rules, match: Match, turn: number): Board {
  const { terms, seed } = match;
  const robot = robotAt(match, turn);
  const isSetByMachine = terms.isDealt || (terms.rival !== undefined && !robot);
  const codemaker: Codemaker = isSetByMachine
    ? { kind: 'secret', secret: secretFromSeed(rules, `duel ${seed} ${turn}`) }
    : { kind: 'awaited' };
  return newBoard(rules, codemaker, { robot });
}

export function dealDuel(
  rules: Rules,
  terms: DuelTerms,
  seed: string,
  opener: Seat = 0,
): Dealt<DuelGame> {
  const match = { terms, seed, opener };
  return { kind: 'duel', ...match, earlier: [], board: dealTurn(rules, match, 0) };
}

/** The same players on the same terms, and the other one goes first. */
export const dealRematch = ({ board, terms, opener }: DuelGame, seed: string): Dealt<DuelGame> =>
  dealDuel(board.rules, terms, seed, otherSeat(opener ?? 0));

/** Those that were played to their end. */
export const turnsOf = (duel: DuelGame): readonly EarlierBoard[] =>
  isPlaying(duel.board) || isGivenUp(duel.board) ? duel.earlier : withLastBoard(duel);

export const turnsBy = (duel: DuelGame, seat: Seat): EarlierBoard[] =>
  turnsOf(duel).filter((_, turn) => breakerAt(duel, turn) === seat);

export const totalCost = (duel: DuelGame, seat: Seat): number =>
  sum(turnsBy(duel, seat).map(({ cost }) => cost));

export const isDecided = (duel: DuelGame): boolean => turnsOf(duel).length >= 2 * duel.terms.rounds;

/** Rounds count from 1. */
export const roundOf = ({ earlier }: DuelGame): number => Math.floor(earlier.length / 2) + 1;

export const endsRound = ({ earlier }: DuelGame): boolean => earlier.length % 2 === 1;

/** Null while the two are level. */
export function leaderOf(duel: DuelGame): Seat | null {
  const lead = totalCost(duel, 1) - totalCost(duel, 0);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

/**
 * The guesses that would draw level: with the round's first turn or, in the last turn, in the match.
 * Null if the turn opens a round, or nothing in it can change the result.
 */
export function costToBeat(duel: DuelGame): number | null {
  const { earlier, board, terms } = duel;
  if (!endsRound(duel)) return null;
  const breaker = breakerOf(duel);
  const first = roundOf(duel) === terms.rounds ? 0 : earlier.length - 1;
  const lead = sum(
    earlier
      .map(({ cost }, turn) => (breakerAt(duel, turn) === breaker ? -cost : cost))
      .slice(first),
  );
  return lead > 0 && lead <= board.tries + 1 ? lead : null;
}

function withNextTurn(duel: DuelGame): DuelGame {
  if (isPlaying(duel.board) || isDecided(duel)) return duel;
  const earlier = withLastBoard(duel);
  const board = dealTurn(duel.board.rules, duel, earlier.length);
  return { ...duel, earlier, board };
}

/** It is won if a person wins it. */
function resultOf(duel: DuelGame): Ending['result'] {
  const leader = leaderOf(duel);
  if (!isDecided(duel)) return 'given-up';
  if (leader === null) return 'drawn';
  return leader === 1 && duel.terms.rival ? 'lost' : 'won';
}

function detailsOf(duel: DuelGame): Details {
  const players = SEATS.map((seat) => ({
    name: nameAt(duel.terms, seat),
    total: totalCost(duel, seat),
  }));
  const winner = isDecided(duel) && !duel.terms.rival ? leaderOf(duel) : null;
  return { players, winner: winner === null ? undefined : nameAt(duel.terms, winner) };
}

export const DUEL: KindRules<DuelGame> = {
  ...plainRules(),
  ...UNRATED,
  earlierBoards: ({ earlier }) => earlier,
  act: (duel, { kind }) => (kind === 'next-turn' ? withNextTurn(duel) : duel),
  isOver: (duel) => isDecided(duel) || isGivenUp(duel.board),
  // Between turns, it is the next one that is given up.
  givenUp(duel) {
    const open = withNextTurn(duel);
    return { ...open, board: resigned(open.board) };
  },
  helpRefusal: () => ({ kind: 'no-help-in-duel' }),
  choicesOf: ({ terms }) => ({ terms }),
  hasPlayersCode: ({ terms, board }) => !terms.isDealt && secretOf(board) !== null,
  savesEachMove: true,
  isSound: ({ terms, earlier, board }) =>
    earlier.length < 2 * terms.rounds && earlier.every(({ cost }) => cost <= board.tries + 1),
  endingOf: (duel) => ({
    result: resultOf(duel),
    guesses: totalCost(duel, 0) + totalCost(duel, 1),
  }),
  detailsOf,
};
