import {
  isConclusion,
  type FactSentences,
  type Stance,
  type Wording,
} from '../../../reasoning/sentence';
import { symbolText } from '../../../signs';
import { bagList, counted, eachOf, slotList, symbolList } from './phrases';

/** "a 4", "at least two 4s", "1 and two 4s". */
function someOf(symbols: readonly number[]): string {
  const [first = 0] = symbols;
  if (symbols.length === 1) return `a ${symbolText(first)}`;
  return new Set(symbols).size === 1
    ? `at least ${counted(symbols.length, symbolText(first))}`
    : bagList(symbols);
}

const OPENINGS: Record<Stance, string> = {
  known: 'We know',
  proved: 'So',
  'also-proved': 'And',
  supposed: 'Suppose',
  follows: 'Then',
  assumed: 'Now',
};

const stated = (stance: Stance, clause: string): string => `${OPENINGS[stance]} ${clause}.`;

export const facts: Wording<FactSentences> = {
  'is-in': ({ stance, symbol, slots }) =>
    stated(stance, `${symbolText(symbol)} is in ${slotList(slots)}`),
  'is-not-in': ({ stance, symbol, slots }) =>
    isConclusion(stance)
      ? stated(stance, `strike ${symbolText(symbol)} from ${slotList(slots)}`)
      : stated(stance, `${symbolText(symbol)} is not in ${slotList(slots, 'or')}`),
  'are-not-in': ({ stance, symbols, slots }) =>
    isConclusion(stance)
      ? stated(stance, `strike ${symbolList(symbols)} from ${slotList(slots)}`)
      : stated(stance, `${slotList(slots)} is not ${symbolList(symbols, 'or')}`),
  'row-is-right': ({ stance, row, slots }) =>
    stated(stance, `row ${row + 1} is right in ${slotList(slots)}`),
  'row-is-wrong': ({ stance, row, slots }) =>
    stated(stance, `row ${row + 1} is wrong in ${slotList(slots)}`),
  'row-is-all-wrong': ({ stance, row }) =>
    stated(stance, `nothing in row ${row + 1} is in the right slot`),
  has: ({ stance, symbols }) => stated(stance, `the code has ${someOf(symbols)}`),
  'has-none': ({ stance, symbols }) =>
    stated(stance, `the code has no ${symbolList(symbols, 'or')}`),
  'has-at-most': ({ stance, symbols, count }) =>
    stated(stance, `the code has at most ${eachOf(symbols, count)}`),
  'has-exactly': ({ stance, symbol, count }) =>
    stated(stance, `the code has exactly ${counted(count, symbolText(symbol))}`),
  'row-shows-has': ({ row, symbols }) => `Row ${row + 1} shows the code has ${someOf(symbols)}.`,
  'row-shows-at-most': ({ row, symbols, count }) =>
    `Row ${row + 1} shows the code has at most ${eachOf(symbols, count)}.`,
  'last-in-slot': ({ symbol, slots }) =>
    `That leaves only ${symbolText(symbol)} for ${slotList(slots)}.`,
  'shut-out': ({ symbols }) => `That leaves no slot for ${symbolList(symbols, 'or')}.`,
};
