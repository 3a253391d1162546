// A row as the techniques read it.
import { symbolsOf, type CodeSpace } from '../engine/code';
import type { Row } from '../engine/score';
import {
  holds,
  isIn,
  isOpen,
  leastOf,
  mostOf,
  type Fact,
  type Facts,
  type SlotFact,
} from './facts';
import type { Sentence } from './sentence';

/** Why a row is true, where one may be false. */
export interface Trust {
  /** Other rows that cannot all be true, and why not, if that is simple to say. */
  readonly clash: readonly AnyClue[];
  readonly why: readonly Sentence[];
  /** What the row says at a glance. Once the notes have any of it, the player has met the clash. */
  readonly firstFruits: readonly Fact[];
}

/** It has only the marks that can be relied on, so a technique that reads no others is sound under any lock. */
export interface AnyClue extends Row {
  /** The row's number, from 0. */
  readonly index: number;
  /** Exact and near together: how many of its symbols the code has. */
  readonly marks?: number;
  /** Each of its symbols once, ascending. */
  readonly symbols: readonly number[];
  /** How many it has of symbols 1, 2, 3... */
  readonly copies: readonly number[];
  /** For each slot, the fact that would be true if the row were right there. */
  readonly places: readonly SlotFact[];
  /** The same row with its marks, if those may be false. */
  readonly claim?: AnyClue;
  readonly trust?: Trust;
}

export interface ExactClue extends AnyClue {
  readonly exact: number;
}

/** A row with its whole score. */
export interface Clue extends ExactClue {
  readonly near: number;
  readonly marks: number;
}

export const hasExact = (clue: AnyClue): clue is ExactClue => clue.exact !== undefined;

export const isScored = (clue: AnyClue): clue is Clue => clue.marks !== undefined;

export function clueOf(
  board: CodeSpace,
  { guess, exact, near, order }: Row,
  index: number,
): AnyClue {
  return {
    guess,
    exact,
    near,
    order,
    index,
    marks: exact === undefined || near === undefined ? undefined : exact + near,
    symbols: symbolsOf(board).filter((symbol) => guess.includes(symbol)),
    places: guess.map(isIn),
    copies: symbolsOf(board).map((symbol) => guess.filter((other) => other === symbol).length),
  };
}

export const copiesOf = ({ copies }: AnyClue, symbol: number): number => copies[symbol - 1] ?? 0;

/** The fewest and the most marks that a symbol can have earned. */
export const sureMarks = (facts: Facts, clue: Clue, symbol: number): number =>
  Math.min(leastOf(facts, symbol), copiesOf(clue, symbol));

export const possibleMarks = (facts: Facts, clue: Clue, symbol: number): number =>
  Math.min(mostOf(facts, symbol), copiesOf(clue, symbol));

/** Repeats each symbol `timesOf` times, giving a list such as 1, 1, 3. */
export function repeated(
  symbols: readonly number[],
  timesOf: (symbol: number) => number,
): number[] {
  const list: number[] = [];
  for (const symbol of symbols)
    for (let left = timesOf(symbol); left > 0; left--) list.push(symbol);
  return list;
}

/** The row's symbols that surely earned a mark, and those that may have. */
export const sureEarners = (facts: Facts, clue: Clue): number[] =>
  repeated(clue.symbols, (symbol) => sureMarks(facts, clue, symbol));

export const possibleEarners = (facts: Facts, clue: Clue): number[] =>
  repeated(clue.symbols, (symbol) => possibleMarks(facts, clue, symbol));

/** The row's places that surely earned an exact mark, and those that may have. */
export const surePlaces = (facts: Facts, clue: AnyClue): SlotFact[] =>
  clue.places.filter((place) => holds(facts, place));

export const possiblePlaces = (facts: Facts, clue: AnyClue): SlotFact[] =>
  clue.places.filter(({ symbol, slot }) => isOpen(facts, symbol, slot));
