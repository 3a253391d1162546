// Marks account for part of the code. The rest is made of symbols, or further copies, that the rows did not try.
import { groupedBy } from '../../lists';
import { copiesOf, possibleMarks, repeated, sureMarks } from '../clue';
import { atLeast, atMost, leastOf, mostOf, symbolsIn, type Facts } from '../facts';
import { counted, numberWord, rowList, rowName, symbolList, untriedWords } from '../phrases';
import { byPair, byRow, type Argument } from '../technique';

/** How many slots hold what the rows did not try, and how many copies of each symbol they did. */
interface Remainder {
  readonly least: number;
  readonly most: number;
  readonly triedOf: (symbol: number) => number;
  readonly rows: 'that row' | 'those rows';
  readonly account: 'accounts' | 'account';
  /** How that is known. */
  readonly because: () => string;
}

/** Upper bounds on counts: one argument for the untried symbols, one for those tried once, and so on. */
function ceilings(known: Facts, { most, triedOf, rows, because }: Remainder): Argument[] {
  const beyond = repeated(symbolsIn(known), (symbol) => leastOf(known, symbol) - triedOf(symbol));
  const room = most - beyond.length;
  // Under a false supposition there can be less than no room, which says nothing of the copies tried.
  const ceilingOf = (symbol: number): number =>
    triedOf(symbol) + Math.max(0, Math.max(0, leastOf(known, symbol) - triedOf(symbol)) + room);
  const lowered = symbolsIn(known).filter((symbol) => ceilingOf(symbol) < mostOf(known, symbol));
  if (lowered.length === 0) return [];

  function roomWords(tried: number): string {
    if (most === 0) return 'which leaves room for nothing else';
    const taken =
      beyond.length > 0
        ? `and the notes require ${untriedWords(beyond, triedOf)} on top of those, `
        : '';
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

function floors(known: Facts, { least, triedOf, rows, account, because }: Remainder): Argument[] {
  const beyondOf = (symbol: number): number => mostOf(known, symbol) - triedOf(symbol);
  const fillers = repeated(symbolsIn(known), beyondOf);
  const spare = fillers.length - least;
  // No symbol is needed where the others could stand in for a whole code.
  if (least <= 0 || spare >= known.open.length) return [];

  const kinds = [...new Set(fillers)];
  const needed = kinds.filter((symbol) => beyondOf(symbol) > spare);
  function fillingWords(): string {
    const slots = `the other ${least === 1 ? 'slot' : counted(least, 'slot')}`;
    if (kinds.length > 1) return `${slots} must be filled from ${untriedWords(fillers, triedOf)}`;
    const filler = kinds.every((symbol) => triedOf(symbol) === 0)
      ? symbolList(kinds)
      : untriedWords(fillers.slice(0, least), triedOf);
    return `only ${filler} can fill ${slots}`;
  }
  return [
    {
      facts: needed.map((symbol) => atLeast(symbol, triedOf(symbol) + beyondOf(symbol) - spare)),
      because: () =>
        `${because()}. By the notes, ${fillingWords()}, since ${rows} ${account} for every other symbol`,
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
      account: 'accounts',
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
      account: 'account',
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
