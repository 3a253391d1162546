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

/** Longer than any initials, so that no player can share a rival's tally. */
export const RIVAL_NAMES: Record<Strength, string> = {
  simple: 'Rusty',
  clever: 'Gears',
  perfect: 'Oracle',
};

export const isDuel = (game: Game): game is DuelGame => game.kind === 'duel';

export const nameAt = ({ initials, rival }: DuelTerms, seat: Seat): string =>
  rival && seat === 1 ? RIVAL_NAMES[rival] : initials[seat];

/** Turns count from 0. The first player always has the first thing to do: to set a code, or to break a dealt one. */
const breakerAt = ({ isDealt }: DuelTerms, turn: number): Seat =>
  turn % 2 === Number(isDealt) ? 1 : 0;

export const breakerOf = ({ terms, earlier }: DuelGame): Seat => breakerAt(terms, earlier.length);

/** Who is setting the code, or else breaking it. */
export const seatInTurn = (duel: DuelGame): Seat =>
  duel.board.codemaker.kind === 'awaited' ? otherSeat(breakerOf(duel)) : breakerOf(duel);

/** The rival, if the turn is its own. */
export const robotAt = (terms: DuelTerms, seed: string, turn: number): Robot | null =>
  terms.rival && breakerAt(terms, turn) === 1
    ? { strength: terms.rival, shuffleSeed: `rival ${seed} ${turn}` }
    : null;

function dealTurn(rules: Rules, terms: DuelTerms, seed: string, turn: number): Board {
  const robot = robotAt(terms, seed, turn);
  const isSetByMachine = terms.isDealt || (terms.rival !== undefined && !robot);
  const codemaker: Codemaker = isSetByMachine
    ? { kind: 'secret', secret: secretFromSeed(rules, `duel ${seed} ${turn}`) }
    : { kind: 'awaited' };
  return newBoard(rules, codemaker, { robot });
}

export const dealDuel = (rules: Rules, terms: DuelTerms, seed: string): Dealt<DuelGame> => ({
  kind: 'duel',
  terms,
  seed,
  earlier: [],
  board: dealTurn(rules, terms, seed, 0),
});

/** Those that were played to their end. */
export const turnsOf = (duel: DuelGame): readonly EarlierBoard[] =>
  isPlaying(duel.board) || isGivenUp(duel.board) ? duel.earlier : withLastBoard(duel);

export const turnsBy = (duel: DuelGame, seat: Seat): EarlierBoard[] =>
  turnsOf(duel).filter((_, turn) => breakerAt(duel.terms, turn) === seat);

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

function withNextTurn(duel: DuelGame): DuelGame {
  if (isPlaying(duel.board) || isDecided(duel)) return duel;
  const earlier = withLastBoard(duel);
  const board = dealTurn(duel.board.rules, duel.terms, duel.seed, earlier.length);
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
