// Marks account for part of the code. The rest is made of symbols, or further copies, that the rows did not try.
import { groupedBy } from '../../lists';
import { copiesOf, possibleMarks, repeated, sureMarks } from '../clue';
import { atLeast, atMost, leastOf, mostOf, symbolsIn, type Facts } from '../facts';
import { bagWords, counted, numberWord, rowList, rowName, symbolList } from '../phrases';
import { byPair, byRow, type Argument } from '../technique';

/** How many slots hold what the rows did not try, and how many copies of each symbol they did. */
interface Remainder {
  readonly least: number;
  readonly most: number;
  readonly triedOf: (symbol: number) => number;
  readonly rows: 'that row' | 'those rows';
  /** How that is known. */
  readonly because: () => string;
}

/** Upper bounds on counts: one argument for the untried symbols, one for those tried once, and so on. */
function ceilings(known: Facts, { most, triedOf, rows, because }: Remainder): Argument[] {
  const beyond = repeated(symbolsIn(known), (symbol) => leastOf(known, symbol) - triedOf(symbol));
  const room = most - beyond.length;
  const ceilingOf = (symbol: number): number =>
    Math.max(triedOf(symbol), leastOf(known, symbol)) + room;
  const lowered = symbolsIn(known).filter((symbol) => ceilingOf(symbol) < mostOf(known, symbol));
  if (lowered.length === 0) return [];

  function roomWords(tried: number): string {
    if (most === 0) return 'which leaves room for nothing else';
    const taken =
      beyond.length > 0 ? `and the notes require ${bagWords(beyond)} on top of those, ` : '';
    if (room === 0) return `${taken}which fills the code`;
    const use =
      tried === 0 ? `symbols not in ${rows}` : `copies beyond the ${numberWord(tried)} tried`;
    return `${taken}which leaves ${counted(room, 'slot')} for ${use}`;
  }
  return groupedBy(lowered, triedOf)
    .sort(([a], [b]) => a - b)
    .map(([tried, alike]) => ({
      facts: alike.map((symbol) => atMost(symbol, ceilingOf(symbol))),
      because: () => `${because()}, ${roomWords(tried)}`,
    }));
}

function floors(known: Facts, { least, triedOf, because }: Remainder): Argument[] {
  const beyondOf = (symbol: number): number => mostOf(known, symbol) - triedOf(symbol);
  const fillers = repeated(symbolsIn(known), beyondOf);
  const spare = fillers.length - least;
  // No symbol is needed where the others could stand in for a whole code.
  if (least <= 0 || spare >= known.open.length) return [];

  const kinds = [...new Set(fillers)];
  const needed = kinds.filter((symbol) => beyondOf(symbol) > spare);
  const offer = (): string =>
    kinds.length === 1
      ? `only more of ${symbolList(kinds)} can`
      : `the notes allow only ${bagWords(fillers)} to`;
  return [
    {
      facts: needed.map((symbol) => atLeast(symbol, triedOf(symbol) + beyondOf(symbol) - spare)),
      because: () =>
        `${because()}, and ${offer()} fill the other ${least === 1 ? 'slot' : counted(least, 'slot')}`,
    },
  ];
}

export const LEFTOVERS = byRow(
  { id: 'leftovers', nudge: 'What can fill the slots that its marks do not explain?' },
  (known, clue) => {
    const rest = clue.guess.length - clue.marks;
    const remainder: Remainder = {
      least: rest,
      most: rest,
      triedOf: (symbol) => copiesOf(clue, symbol),
      rows: 'that row',
      because: () => `${rowName(clue)} found ${numberWord(clue.marks)} of the code's symbols`,
    };
    return [...floors(known, remainder), ...ceilings(known, remainder)];
  },
);

export const TOTALS = byPair(
  { id: 'totals', nudge: 'How much of the code do their marks add up to?' },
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
    const sizes: Omit<Remainder, 'because'> = {
      rows: 'those rows',
      least: rest + sure.length,
      most: rest + possible.length,
      triedOf: (symbol: number) => Math.max(copiesOf(first, symbol), copiesOf(second, symbol)),
    };
    function atLeastFound(): string {
      const found = `so they found ${possible.length > 0 ? 'at least ' : ''}${numberWord(marks - possible.length)} of the code's symbols`;
      if (possible.length > 0)
        return `${earned()}, and only ${symbolList(possible)} can count twice, ${found}`;
      const absent = first.symbols.filter((symbol) => second.symbols.includes(symbol));
      return `${earned()}, and share no symbol${absent.length > 0 ? ` but the absent ${symbolList(absent)}` : ''}, ${found}`;
    }
    const atMostFound = (): string =>
      sure.length > 0 ? `${earned()}, counting ${symbolList(sure)} twice` : earned();
    return [
      ...ceilings(known, { ...sizes, because: atLeastFound }),
      ...floors(known, { ...sizes, because: atMostFound }),
    ];
  },
);
