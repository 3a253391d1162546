// What the number of a row's marks says about the code.
import {
  copiesOf,
  hasExact,
  isScored,
  possibleEarners,
  possibleMarks,
  sureEarners,
  sureMarks,
  surePlaces,
  type Clue,
  type ExactClue,
} from '../clue';
import {
  atLeast,
  atMost,
  countsAmong,
  holds,
  opposite,
  slotsIn,
  symbolsIn,
  type Fact,
  type Facts,
} from '../facts';
import { byRow, byRowOf, type Argument, type Premise } from '../technique';
import { knownOfRow, limitsOn, present, rowHas, rowHasOnly } from './premises';

export const NO_MARKS = byRow('no-marks', (_, clue) => {
  if (clue.marks > 0) return [];
  const facts = clue.symbols.map((symbol) => atMost(symbol, 0));
  return [{ facts, because: () => [rowHas(clue, 'any')] }];
});

export const ALL_THERE = byRow('all-there', (known, clue) => {
  if (clue.marks < clue.guess.length) return [];
  const facts = symbolsIn(known).flatMap((symbol) => [
    atLeast(symbol, copiesOf(clue, symbol)),
    atMost(symbol, copiesOf(clue, symbol)),
  ]);
  const because = (): Premise[] => [
    { say: 'all-earned', row: clue.index, mark: 'any' },
    { say: 'same-as-code', row: clue.index, slots: slotsIn(known) },
  ];
  return [{ facts, because, spelledOut: facts }];
});

/** There are just enough symbols left in the row for its marks, or only one kind. */
function onlyEarners(known: Facts, clue: Clue): Argument[] {
  const possible = possibleEarners(known, clue);
  const isOneKind = new Set(possible).size === 1;
  if (clue.marks === 0 || (possible.length !== clue.marks && !isOneKind)) return [];

  const earners = possible.slice(0, clue.marks);
  const boundsOf = (symbol: number): Fact[] => {
    const earned = earners.filter((earner) => earner === symbol).length;
    const hasUnmarkedCopy = earned < copiesOf(clue, symbol);
    return [atLeast(symbol, earned), ...(hasUnmarkedCopy ? [atMost(symbol, earned)] : [])];
  };
  const kinds = [...new Set(earners)];
  const limited = isOneKind
    ? clue.symbols.filter((symbol) => !kinds.includes(symbol))
    : clue.symbols;
  const because = (): Premise[] => [
    rowHas(clue, 'any'),
    ...limitsOn(known, clue, limited),
    {
      say: 'only-earners',
      row: clue.index,
      symbols: isOneKind ? kinds : earners,
      count: clue.marks,
    },
  ];
  const facts = kinds.flatMap(boundsOf);
  return [{ facts, because, spelledOut: isOneKind ? [] : facts }];
}

function othersFallShort(known: Facts, clue: Clue): Argument[] {
  const possible = possibleEarners(known, clue);
  return clue.symbols.map((symbol) => {
    const count = possible.length - possibleMarks(known, clue, symbol);
    const isOther = (other: number): boolean => other !== symbol;
    const because = (): Premise[] => [
      rowHas(clue, 'any'),
      ...limitsOn(known, clue, clue.symbols.filter(isOther)),
      { say: 'earn-at-most', row: clue.index, symbols: possible.filter(isOther), count },
    ];
    return { facts: [atLeast(symbol, clue.marks - count)], because };
  });
}

function tooFewMarks(known: Facts, clue: Clue): Argument[] {
  const sure = sureEarners(known, clue);
  return clue.symbols.flatMap((symbol) => {
    const others = sure.filter((earner) => earner !== symbol);
    const left = clue.marks - others.length;
    if (left >= copiesOf(clue, symbol)) return [];
    const taken = (): Premise[] =>
      others.length > 0
        ? [...present(others), { say: 'take-marks', row: clue.index, symbols: others }]
        : [];
    const because = (): Premise[] => [
      rowHasOnly(clue, 'any'),
      ...taken(),
      { say: 'one-too-many', row: clue.index, symbol, count: left + 1 },
    ];
    // With no mark left, Marks used up says the same more plainly.
    return left > 0 ? { facts: [atMost(symbol, left)], because } : [];
  });
}

export const COUNTING = byRow('counting', (known, clue) => {
  const only = onlyEarners(known, clue);
  return only.length > 0 ? only : [...othersFallShort(known, clue), ...tooFewMarks(known, clue)];
});

/** When what is known explains a row's marks, the rest of the row earned nothing. */
function symbolsUseUpMarks(known: Facts, clue: Clue): Argument[] {
  const symbols = sureEarners(known, clue);
  if (symbols.length !== clue.marks || clue.marks === 0) return [];
  const facts = clue.symbols
    .filter((symbol) => sureMarks(known, clue, symbol) < copiesOf(clue, symbol))
    .map((symbol) => atMost(symbol, sureMarks(known, clue, symbol)));
  const because = (told: readonly Fact[]): Premise[] => [
    ...present(symbols),
    { say: 'uses-up', row: clue.index, symbols, mark: 'any' },
    ...countsAmong(told)
      .filter(({ count }) => count > 0)
      .map(({ symbol, count }): Premise => ({
        say: 'one-too-many',
        row: clue.index,
        symbol,
        count: count + 1,
      })),
  ];
  return [{ facts, because }];
}

function placesUseUpMarks(known: Facts, clue: ExactClue): Argument[] {
  const sure = surePlaces(known, clue);
  if (sure.length !== clue.exact || clue.exact === 0) return [];
  const facts = clue.places.filter((place) => !holds(known, place)).map(opposite);
  return [{ facts, because: () => [...knownOfRow(clue, sure), rowHasOnly(clue, 'exact')] }];
}

export const MARKS_USED_UP = byRowOf(hasExact, 'marks-used-up', (known, clue) => [
  ...(isScored(clue) ? symbolsUseUpMarks(known, clue) : []),
  ...placesUseUpMarks(known, clue),
]);
