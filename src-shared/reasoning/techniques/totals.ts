// Marks account for part of the code. The rest is made of symbols, or further copies, that the rows did not try.
import { groupedBy } from '../../lists';
import { copiesOf, possibleMarks, repeated, sureMarks } from '../clue';
import { atLeast, atMost, leastOf, mostOf, symbolsIn, type Fact, type Facts } from '../facts';
import { byPair, byRow, type Argument, type Premise } from '../technique';
import { ceilingsOf, copiesBetween, present } from './premises';

/** A limit on how much of the code some rows have missed. */
interface Missed {
  readonly rows: readonly number[];
  readonly count: number;
  /** How many copies of a symbol they tried. */
  readonly triedOf: (symbol: number) => number;
  readonly because: () => Premise[];
}

/** If they missed no more than this, there is little room for what they did not try. */
function ceilings(known: Facts, { rows, count, triedOf, because }: Missed): Argument[] {
  const symbols = symbolsIn(known);
  const beyond = symbols.filter((symbol) => leastOf(known, symbol) > triedOf(symbol));
  const copies = copiesBetween(beyond, triedOf, (symbol) => leastOf(known, symbol));
  const room = count - copies.length;
  // Only under a false supposition, whose contradiction is found elsewhere.
  if (room < 0) return [];

  const taken = (): Premise[] => [
    ...beyond.map((symbol) => atLeast(symbol, leastOf(known, symbol))),
    { say: 'rest-includes', copies },
    { say: 'slots-to-spare', count: room },
  ];
  const facts = symbols.map((symbol) =>
    atMost(symbol, Math.max(triedOf(symbol), leastOf(known, symbol)) + room),
  );
  const tried = (told: readonly Fact[]): Premise[] =>
    groupedBy(
      told.map(({ symbol }) => symbol),
      triedOf,
    ).map(([times, alike]) => ({ say: 'tried-only', rows, symbols: alike, count: times }));
  return [
    {
      facts,
      because: (told) => [...because(), ...(copies.length > 0 ? taken() : []), ...tried(told)],
    },
  ];
}

/** If they missed this much at least, it must be made of what is left. */
function floors(known: Facts, { count, triedOf, because }: Missed): Argument[] {
  const symbols = symbolsIn(known);
  const beyondOf = (symbol: number): number => mostOf(known, symbol) - triedOf(symbol);
  const spare = repeated(symbols, beyondOf).length - count;
  // No symbol is needed where the others could stand in for a whole code.
  if (count <= 0 || spare >= known.open.length) return [];

  const needed = symbols.filter((symbol) => beyondOf(symbol) > Math.max(0, spare));
  function fillers(): Premise[] {
    const [only] = needed.length === 1 ? needed : [];
    // What a symbol has to make up does not depend on its own limit.
    const limited = symbols.filter((symbol) => symbol !== only);
    const mostThatFit = (symbol: number): number =>
      Math.min(mostOf(known, symbol), triedOf(symbol) + count);
    const copies = copiesBetween(symbols, triedOf, mostThatFit);
    return [...ceilingsOf(known, limited), { say: 'rest-is-among', copies }];
  }
  const facts = needed.map((symbol) => atLeast(symbol, mostOf(known, symbol) - spare));
  return [{ facts, because: () => [...because(), ...fillers()] }];
}

export const LEFTOVERS = byRow('leftovers', (known, clue) => {
  const { index: row, marks } = clue;
  const count = clue.guess.length - marks;
  // With every mark or none, All there or Filling up says the same more plainly.
  if (count === 0 || marks === 0) return [];
  const missed: Missed = {
    rows: [row],
    count,
    triedOf: (symbol) => copiesOf(clue, symbol),
    because: () => [{ say: 'some-come-from', row, mark: 'any', count: marks }],
  };
  return [...floors(known, missed), ...ceilings(known, missed)];
});

export const TOTALS = byPair('totals', (known, first, second) => {
  const rows = [first.index, second.index];
  const marks = first.marks + second.marks;
  const sharedOf = (symbol: number): number =>
    Math.min(copiesOf(first, symbol), copiesOf(second, symbol));
  // A symbol that both rows tried earns a mark in each, but fills only one slot.
  const inBoth = (marksOf: typeof sureMarks): number[] =>
    repeated(first.symbols, (symbol) => Math.min(marksOf(known, first, symbol), sharedOf(symbol)));
  const [sure, possible] = [inBoth(sureMarks), inBoth(possibleMarks)];
  const rest = first.guess.length - marks;
  const [least, most] = [rest + sure.length, rest + possible.length];
  const triedOf = (symbol: number): number =>
    Math.max(copiesOf(first, symbol), copiesOf(second, symbol));

  const inAll = (): Premise => ({ say: 'marks-in-all', rows, mark: 'any', count: marks });
  const whyAtMost = (): Premise[] => [
    inAll(),
    ...ceilingsOf(
      known,
      first.symbols.filter((symbol) => mostOf(known, symbol) < sharedOf(symbol)),
    ),
    { say: 'may-count-twice', rows, symbols: possible },
    { say: 'marks-fill-at-least', rows, count: marks - possible.length },
    { say: 'room-at-most', rows, count: most },
  ];
  const whyAtLeast = (): Premise[] => [
    inAll(),
    ...present(sure),
    ...(sure.length > 0 ? [{ say: 'counts-twice', rows, symbols: sure } as const] : []),
    { say: 'marks-fill-at-most', rows, count: marks - sure.length },
    { say: 'room-at-least', rows, count: least },
  ];
  return [
    ...ceilings(known, { rows, triedOf, count: most, because: whyAtMost }),
    ...floors(known, { rows, triedOf, count: least, because: whyAtLeast }),
  ];
});
