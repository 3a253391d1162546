// Marks account for part of the code. The rest is made of symbols, or further copies, that the rows did not try.
import { sum } from '../../numbers';
import { copiesOf, possibleMarks, repeated, sureMarks } from '../clue';
import { atLeast, atMost, leastOf, mostOf, symbolsIn, type Facts } from '../facts';
import { bagWords, counted, numberWord, rowList, rowName, symbolList } from '../phrases';
import { byPair, byRow, type Argument } from '../technique';

/** How many slots hold what the rows did not try, and how many copies of each symbol they did. */
interface Remainder {
  readonly least: number;
  readonly most: number;
  readonly triedOf: (symbol: number) => number;
  /** How that is known. */
  readonly because: () => string;
}

const slotsLeft = (count: number): string =>
  `${counted(count, 'slot')} for other symbols or extra copies`;

function ceilings(known: Facts, { most, triedOf, because }: Remainder): Argument {
  const beyondOf = (symbol: number): number =>
    Math.max(0, leastOf(known, symbol) - triedOf(symbol));
  const beyond = repeated(symbolsIn(known), beyondOf);
  const room = most - beyond.length;
  const takenBy = (): string =>
    beyond.length > 0 ? `, with ${symbolList(beyond)} known to be there` : '';
  return {
    facts: symbolsIn(known).map((symbol) =>
      atMost(symbol, triedOf(symbol) + beyondOf(symbol) + room),
    ),
    because: () =>
      `${because()}, which leaves ${most === 0 ? 'room for nothing else' : slotsLeft(most)}${takenBy()}`,
  };
}

function floors(known: Facts, { least, triedOf, because }: Remainder): Argument[] {
  const beyondOf = (symbol: number): number => Math.max(0, mostOf(known, symbol) - triedOf(symbol));
  const fillers = symbolsIn(known).filter((symbol) => beyondOf(symbol) > 0);
  const spare = sum(fillers.map(beyondOf)) - least;
  const needed = fillers.filter((symbol) => beyondOf(symbol) > spare);
  if (least <= 0 || needed.length === 0) return [];
  const offer = (): string =>
    fillers.length === 1
      ? `only more of ${symbolList(fillers)} can`
      : `the notes allow only ${bagWords(repeated(fillers, beyondOf))} to`;
  return [
    {
      facts: needed.map((symbol) => atLeast(symbol, triedOf(symbol) + beyondOf(symbol) - spare)),
      because: () =>
        `${because()}, and ${offer()} fill the other ${least === 1 ? 'slot' : counted(least, 'slot')}`,
    },
  ];
}

export const LEFTOVERS = byRow(
  { name: 'Leftovers', nudge: 'What can fill the slots that its marks do not explain?' },
  (known, clue) => {
    const rest = clue.guess.length - clue.marks;
    const remainder: Remainder = {
      least: rest,
      most: rest,
      triedOf: (symbol) => copiesOf(clue, symbol),
      because: () => `${rowName(clue)} found ${numberWord(clue.marks)} of the code's symbols`,
    };
    return [...floors(known, remainder), ceilings(known, remainder)];
  },
);

export const TOTALS = byPair(
  { name: 'Totals', nudge: 'How much of the code do their marks add up to?' },
  (known, first, second) => {
    const marks = first.marks + second.marks;
    const inBoth = (marksOf: typeof sureMarks): number[] =>
      repeated(first.symbols, (symbol) =>
        Math.min(marksOf(known, first, symbol), copiesOf(second, symbol)),
      );
    // A symbol that both rows tried earns a mark in each, but fills only one slot.
    const [sure, possible] = [inBoth(sureMarks), inBoth(possibleMarks)];
    const rest = first.guess.length - marks;
    const earned = (): string =>
      `${rowList([first.index, second.index])} have ${counted(marks, 'mark')} between them`;
    const sizes = {
      least: rest + sure.length,
      most: rest + possible.length,
      triedOf: (symbol: number) => Math.max(copiesOf(first, symbol), copiesOf(second, symbol)),
    };
    const atLeastFound = (): string =>
      `${earned()}, and ${possible.length > 0 ? `only ${symbolList(possible)}` : 'no symbol'} can have earned one in both`;
    const atMostFound = (): string =>
      sure.length > 0 ? `${earned()}, counting ${symbolList(sure)} twice` : earned();
    return [
      ceilings(known, { ...sizes, because: atLeastFound }),
      ...floors(known, { ...sizes, because: atMostFound }),
    ];
  },
);
