import { symbolText } from '../../signs';
import type { FactSentences, Wording } from '../sentence';
import { bagList, counted, eachOf, slotList, symbolList } from './phrases';

/** "a 4", "at least two 4s", "1 and two 4s". */
function someOf(symbols: readonly number[]): string {
  const [first = 0] = symbols;
  if (symbols.length === 1) return `a ${symbolText(first)}`;
  return new Set(symbols).size === 1
    ? `at least ${counted(symbols.length, symbolText(first))}`
    : bagList(symbols);
}

export const FACT_WORDS: Wording<FactSentences> = {
  'is-in': ({ stance, symbol, slots }) =>
    ({
      known: `We know ${symbolText(symbol)} is in ${slotList(slots)}.`,
      proved: `So ${symbolText(symbol)} is in ${slotList(slots)}.`,
      supposed: `Suppose ${symbolText(symbol)} is in ${slotList(slots)}.`,
      follows: `Then ${symbolText(symbol)} is in ${slotList(slots)}.`,
      assumed: `Now ${symbolText(symbol)} is in ${slotList(slots)}.`,
    })[stance],
  'is-not-in': ({ stance, symbol, slots }) =>
    ({
      known: `We know ${symbolText(symbol)} is not in ${slotList(slots, 'or')}.`,
      proved: `So strike ${symbolText(symbol)} from ${slotList(slots)}.`,
      supposed: `Suppose ${symbolText(symbol)} is not in ${slotList(slots, 'or')}.`,
      follows: `Then ${symbolText(symbol)} is not in ${slotList(slots, 'or')}.`,
      assumed: `Now ${symbolText(symbol)} is not in ${slotList(slots, 'or')}.`,
    })[stance],
  'are-not-in': ({ stance, symbols, slots }) =>
    ({
      known: `We know ${slotList(slots)} is not ${symbolList(symbols, 'or')}.`,
      proved: `So strike ${symbolList(symbols)} from ${slotList(slots)}.`,
      supposed: `Suppose ${slotList(slots)} is not ${symbolList(symbols, 'or')}.`,
      follows: `Then ${slotList(slots)} is not ${symbolList(symbols, 'or')}.`,
      assumed: `Now ${slotList(slots)} is not ${symbolList(symbols, 'or')}.`,
    })[stance],
  'row-is-right': ({ stance, row, slots }) =>
    ({
      known: `We know row ${row + 1} is right in ${slotList(slots)}.`,
      proved: `So row ${row + 1} is right in ${slotList(slots)}.`,
      supposed: `Suppose row ${row + 1} is right in ${slotList(slots)}.`,
      follows: `Then row ${row + 1} is right in ${slotList(slots)}.`,
      assumed: `Now row ${row + 1} is right in ${slotList(slots)}.`,
    })[stance],
  'row-is-wrong': ({ stance, row, slots }) =>
    ({
      known: `We know row ${row + 1} is wrong in ${slotList(slots)}.`,
      proved: `So row ${row + 1} is wrong in ${slotList(slots)}.`,
      supposed: `Suppose row ${row + 1} is wrong in ${slotList(slots)}.`,
      follows: `Then row ${row + 1} is wrong in ${slotList(slots)}.`,
      assumed: `Now row ${row + 1} is wrong in ${slotList(slots)}.`,
    })[stance],
  'row-is-all-wrong': ({ stance, row }) =>
    ({
      known: `We know nothing in row ${row + 1} is in the right slot.`,
      proved: `So nothing in row ${row + 1} is in the right slot.`,
      supposed: `Suppose nothing in row ${row + 1} is in the right slot.`,
      follows: `Then nothing in row ${row + 1} is in the right slot.`,
      assumed: `Now nothing in row ${row + 1} is in the right slot.`,
    })[stance],
  has: ({ stance, symbols }) =>
    ({
      known: `We know the code has ${someOf(symbols)}.`,
      proved: `So the code has ${someOf(symbols)}.`,
      supposed: `Suppose the code has ${someOf(symbols)}.`,
      follows: `Then the code has ${someOf(symbols)}.`,
      assumed: `Now the code has ${someOf(symbols)}.`,
    })[stance],
  'has-none': ({ stance, symbols }) =>
    ({
      known: `We know the code has no ${symbolList(symbols, 'or')}.`,
      proved: `So the code has no ${symbolList(symbols, 'or')}.`,
      supposed: `Suppose the code has no ${symbolList(symbols, 'or')}.`,
      follows: `Then the code has no ${symbolList(symbols, 'or')}.`,
      assumed: `Now the code has no ${symbolList(symbols, 'or')}.`,
    })[stance],
  'has-at-most': ({ stance, symbols, count }) =>
    ({
      known: `We know the code has at most ${eachOf(symbols, count)}.`,
      proved: `So the code has at most ${eachOf(symbols, count)}.`,
      supposed: `Suppose the code has at most ${eachOf(symbols, count)}.`,
      follows: `Then the code has at most ${eachOf(symbols, count)}.`,
      assumed: `Now the code has at most ${eachOf(symbols, count)}.`,
    })[stance],
  'has-exactly': ({ stance, symbol, count }) =>
    ({
      known: `We know the code has exactly ${counted(count, symbolText(symbol))}.`,
      proved: `So the code has exactly ${counted(count, symbolText(symbol))}.`,
      supposed: `Suppose the code has exactly ${counted(count, symbolText(symbol))}.`,
      follows: `Then the code has exactly ${counted(count, symbolText(symbol))}.`,
      assumed: `Now the code has exactly ${counted(count, symbolText(symbol))}.`,
    })[stance],
  'row-shows-has': ({ row, symbols }) => `Row ${row + 1} shows the code has ${someOf(symbols)}.`,
  'row-shows-at-most': ({ row, symbols, count }) =>
    `Row ${row + 1} shows the code has at most ${eachOf(symbols, count)}.`,
  'last-in-slot': ({ symbol, slots }) =>
    `That leaves only ${symbolText(symbol)} for ${slotList(slots)}.`,
  'shut-out': ({ symbols }) => `That leaves no slot for ${symbolList(symbols, 'or')}.`,
};
