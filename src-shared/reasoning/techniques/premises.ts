// Premises that several techniques share.
import { copiesOf, repeated, type AnyClue, type Clue, type ExactClue } from '../clue';
import {
  atLeast,
  atMost,
  isIn,
  isOpen,
  mostOf,
  notIn,
  slotsIn,
  type Fact,
  type Facts,
  type SlotFact,
} from '../facts';
import type { Copy, MarkKind, Sentence } from '../sentence';
import { rowStatement } from '../statements';
import type { Premise } from '../technique';

export const marksIn = ({ exact, near = 0, marks = exact }: ExactClue, mark: MarkKind): number =>
  ({ any: marks, exact, near })[mark];

export const rowHas = (clue: ExactClue, mark: MarkKind): Sentence => ({
  say: 'row-has',
  row: clue.index,
  mark,
  count: marksIn(clue, mark),
});

export const rowHasOnly = (clue: ExactClue, mark: MarkKind): Sentence => ({
  say: 'row-has-only',
  row: clue.index,
  mark,
  count: marksIn(clue, mark),
});

/** What is known of some of a row's places, said of the row. */
export const knownOfRow = (clue: AnyClue, facts: readonly SlotFact[]): Premise[] =>
  facts.length > 0 ? [...facts, rowStatement(clue, facts, 'known')] : [];

export const wrongIn = (clue: AnyClue, places: readonly SlotFact[]): Premise[] =>
  knownOfRow(
    clue,
    places.map(({ symbol, slot }) => notIn(symbol, slot)),
  );

export const placesStruck = (known: Facts, { places }: AnyClue): SlotFact[] =>
  places.filter(({ symbol, slot }) => !isOpen(known, symbol, slot));

export const strikesOf = (known: Facts, symbol: number): SlotFact[] =>
  slotsIn(known)
    .filter((slot) => !isOpen(known, symbol, slot))
    .map((slot) => notIn(symbol, slot));

export const placed = (symbol: number, slots: readonly number[]): SlotFact[] =>
  slots.map((slot) => isIn(symbol, slot));

/** That the code has these symbols, each as often as it is listed. */
export const present = (symbols: readonly number[]): Fact[] =>
  [...new Set(symbols)].map((symbol) =>
    atLeast(symbol, symbols.filter((other) => other === symbol).length),
  );

export const ceilingsOf = (known: Facts, symbols: readonly number[]): Fact[] =>
  symbols
    .filter((symbol) => mostOf(known, symbol) < known.open.length)
    .map((symbol) => atMost(symbol, mostOf(known, symbol)));

/** The known limits that keep these symbols of a row from all earning marks. */
export const limitsOn = (known: Facts, clue: Clue, symbols = clue.symbols): Fact[] =>
  ceilingsOf(
    known,
    symbols.filter((symbol) => mostOf(known, symbol) < copiesOf(clue, symbol)),
  );

/** Each symbol's copies after the first `from`, up to and including the `to`th. */
export const copiesBetween = (
  symbols: readonly number[],
  from: (symbol: number) => number,
  to: (symbol: number) => number,
): Copy[] =>
  symbols.flatMap((symbol) =>
    repeated([symbol], () => to(symbol) - from(symbol)).map((_, index) => ({
      symbol,
      nth: from(symbol) + index + 1,
    })),
  );
