// Finds where supposed facts contradict a row or each other.
import { sum } from '../../numbers';
import {
  copiesOf,
  hasExact,
  isScored,
  possibleEarners,
  possiblePlaces,
  repeated,
  sureEarners,
  surePlaces,
  type AnyClue,
  type Clue,
  type ExactClue,
} from '../clue';
import {
  atLeast,
  atMost,
  isPlaced,
  leastOf,
  mostOf,
  notIn,
  openSlots,
  opposite,
  placedSlots,
  symbolsIn,
  type Facts,
} from '../facts';
import type { MarkKind } from '../sentence';
import type { Premise } from '../technique';
import {
  ceilingsOf,
  copiesBetween,
  limitsOn,
  marksIn,
  placed,
  placesStruck,
  present,
  strikesOf,
  wrongIn,
} from './premises';

export interface Contradiction {
  readonly clues: readonly AnyClue[];
  readonly premises: readonly Premise[];
}

/** The marks of one kind that a symbol must have earned, and why. */
interface Earnings {
  readonly count: number;
  readonly because: () => Premise[];
}

/** Copies that are in the code, but cannot be exact. */
function sureNear(facts: Facts, clue: Clue, symbol: number): Earnings {
  const isTried = (slot: number): boolean => clue.guess[slot] === symbol;
  const exact = openSlots(facts, symbol).filter(isTried).length;
  const elsewhere = placedSlots(facts, symbol).filter((slot) => !isTried(slot));
  const least = leastOf(facts, symbol);
  const count = Math.min(copiesOf(clue, symbol) - exact, Math.max(elsewhere.length, least - exact));
  const because = (): Premise[] =>
    elsewhere.length < count
      ? [atLeast(symbol, count + exact)]
      : placed(symbol, elsewhere.slice(0, count));
  return { count, because };
}

/** Copies with nowhere to go but where the row has the symbol. */
function sureExact(facts: Facts, clue: Clue, symbol: number): Earnings {
  const isTried = (slot: number): boolean => clue.guess[slot] === symbol;
  const open = openSlots(facts, symbol);
  const settled = placedSlots(facts, symbol).filter(isTried);
  const least = leastOf(facts, symbol);
  const cornered = least - open.filter((slot) => !isTried(slot)).length;
  if (cornered <= settled.length)
    return { count: settled.length, because: () => placed(symbol, settled) };
  const because = (): Premise[] => [
    atLeast(symbol, least),
    ...strikesOf(facts, symbol),
    ...placed(symbol, settled),
    {
      say: 'would-go-in',
      symbol,
      slots: open.filter((slot) => isTried(slot) && !isPlaced(facts, symbol, slot)),
      count: cornered - settled.length,
    },
  ];
  return { count: cornered, because };
}

const tooMany = (clue: ExactClue, mark: MarkKind, symbols: readonly number[]): Premise[] => [
  { say: 'would-earn', row: clue.index, mark, symbols },
  { say: 'but-has-only', row: clue.index, mark, count: marksIn(clue, mark) },
];

const tooFew = (clue: Clue, mark: MarkKind, symbols: readonly number[]): Premise[] => [
  { say: 'could-earn-only', row: clue.index, mark, symbols },
  { say: 'but-has', row: clue.index, mark, count: marksIn(clue, mark) },
];

function tooManyOfKind(facts: Facts, clue: Clue, mark: 'exact' | 'near'): Premise[] | null {
  const earningsOf = mark === 'exact' ? sureExact : sureNear;
  const earnings = clue.symbols
    .map((symbol) => ({ symbol, ...earningsOf(facts, clue, symbol) }))
    .filter(({ count }) => count > 0);
  const earners = earnings.flatMap(({ symbol, count }) => repeated([symbol], () => count));
  if (earners.length <= clue[mark]) return null;
  const outOfPlace = placesStruck(facts, clue).filter(({ symbol }) => earners.includes(symbol));
  return [
    ...earnings.flatMap(({ because }) => because()),
    ...(mark === 'near' ? wrongIn(clue, outOfPlace) : []),
    ...tooMany(clue, mark, earners),
  ];
}

/** So much of the code is missing from the row that the rest cannot earn its marks. */
function tooMuchMissed(facts: Facts, clue: Clue): Premise[] | null {
  const triedOf = (symbol: number): number => copiesOf(clue, symbol);
  const beyond = symbolsIn(facts).filter((symbol) => leastOf(facts, symbol) > triedOf(symbol));
  const copies = copiesBetween(beyond, triedOf, (symbol) => leastOf(facts, symbol));
  const count = clue.guess.length - copies.length;
  if (count >= clue.marks) return null;
  return [
    ...beyond.map((symbol) => atLeast(symbol, leastOf(facts, symbol))),
    { say: 'would-miss', row: clue.index, copies },
    { say: 'room-for-marks', row: clue.index, count },
    { say: 'but-has', row: clue.index, mark: 'any', count: clue.marks },
  ];
}

function tooManyPlaced(facts: Facts, clue: ExactClue): Premise[] | null {
  const right = surePlaces(facts, clue);
  return right.length > clue.exact
    ? [
        ...right,
        ...tooMany(
          clue,
          'exact',
          right.map(({ symbol }) => symbol),
        ),
      ]
    : null;
}

const tooFewOpen = (facts: Facts, clue: ExactClue): Premise[] | null =>
  possiblePlaces(facts, clue).length < clue.exact
    ? [
        ...wrongIn(clue, placesStruck(facts, clue)),
        { say: 'but-has', row: clue.index, mark: 'exact', count: clue.exact },
      ]
    : null;

function contradictionInRow(facts: Facts, clue: AnyClue): Premise[] | null {
  if (!hasExact(clue)) return null;
  const overplaced = tooManyPlaced(facts, clue);
  if (overplaced || !isScored(clue)) return overplaced ?? tooFewOpen(facts, clue);
  const { marks, exact, near } = clue;
  const sure = sureEarners(facts, clue);
  if (sure.length > marks) return [...present(sure), ...tooMany(clue, 'any', sure)];
  const underplaced = tooFewOpen(facts, clue);
  if (underplaced) return underplaced;
  const possible = possibleEarners(facts, clue);
  if (possible.length < marks) return [...limitsOn(facts, clue), ...tooFew(clue, 'any', possible)];
  return (
    (sure.length > exact ? tooManyOfKind(facts, clue, 'exact') : null) ??
    (sure.length > near ? tooManyOfKind(facts, clue, 'near') : null) ??
    tooMuchMissed(facts, clue)
  );
}

function contradictionInNotes(facts: Facts): Premise[] | null {
  const symbols = symbolsIn(facts);
  const empty = facts.open.indexOf(0);
  if (empty >= 0)
    return [
      ...symbols.map((symbol) => notIn(symbol, empty)),
      { say: 'slot-left-empty', slots: [empty] },
    ];

  const symbol = symbols.find((each) => leastOf(facts, each) > mostOf(facts, each));
  if (symbol) {
    const count = openSlots(facts, symbol).length;
    const ceiling = atMost(symbol, mostOf(facts, symbol));
    return count === ceiling.count && count > 0
      ? [opposite(ceiling), ...strikesOf(facts, symbol), { say: 'too-few-slots', symbol, count }]
      : [opposite(ceiling), ceiling, { say: 'cannot-both-be' }];
  }
  const count = facts.open.length;
  if (sum(facts.least) > count)
    return [
      ...present(repeated(symbols, (each) => leastOf(facts, each))),
      { say: 'too-many-symbols', count },
    ];
  return sum(facts.most) < count
    ? [...ceilingsOf(facts, symbols), { say: 'too-few-symbols', count }]
    : null;
}

/** One row that may be false can be broken, but not two. */
function twoFalseRows(facts: Facts, clues: readonly AnyClue[]): Contradiction | null {
  const broken: Contradiction[] = [];
  for (const clue of clues) {
    const premises = clue.claim && contradictionInRow(facts, clue.claim);
    if (premises && broken.push({ clues: [clue], premises }) === 2) {
      const both = broken.flatMap((each) => each.clues);
      const rows = both.map(({ index }) => index);
      return {
        clues: both,
        premises: [...broken.flatMap((each) => each.premises), { say: 'two-false', rows }],
      };
    }
  }
  return null;
}

export function findContradiction(facts: Facts, clues: readonly AnyClue[]): Contradiction | null {
  const inNotes = contradictionInNotes(facts);
  if (inNotes) return { clues: [], premises: inNotes };
  for (const clue of clues) {
    const premises = contradictionInRow(facts, clue);
    if (premises) return { clues: [clue], premises };
  }
  return twoFalseRows(facts, clues);
}
