// The phrases that reasons are made of. Counts are words, so that no one takes them for symbols.
import { groupedBy } from '../lists';
import { symbolText } from '../signs';
import { listed } from '../words';
import type { Clue } from './clue';
import {
  countsAmong,
  isSlotFact,
  leastOf,
  mostOf,
  ofKind,
  opposite,
  withFacts,
  type CountFact,
  type Fact,
  type Facts,
  type SlotFact,
} from './facts';

/** Up to twelve, the most marks that two rows of six can have. */
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const numberWord = (count: number): string => NUMBERS[count] ?? String(count);

/** "no marks", "one mark", "two marks". */
export const counted = (count: number, noun: string): string =>
  `${numberWord(count)} ${noun}${count === 1 ? '' : 's'}`;

export const symbolList = (symbols: readonly number[], joint?: 'and' | 'or'): string =>
  listed(symbols.map(symbolText), joint);

/** "row 2", "rows 1 and 3", "slot 1 or 2". The indices count from 0. */
function numbered(noun: string, indices: readonly number[], joint: 'and' | 'or'): string {
  const numbers = indices.map((index) => String(index + 1));
  return `${noun}${numbers.length > 1 && joint === 'and' ? 's' : ''} ${listed(numbers, joint)}`;
}

export const rowList = (indices: readonly number[]): string => numbered('row', indices, 'and');

export const slotList = (slots: readonly number[], joint: 'and' | 'or' = 'and'): string =>
  numbered('slot', slots, joint);

export const rowName = ({ index }: Clue): string => rowList([index]);

/** "row 2's mark", "row 2's three marks". */
export const rowsOwn = (clue: Clue, count: number, noun: string): string =>
  `${rowName(clue)}'s ${count === 1 ? noun : counted(count, noun)}`;

/** "the only mark", "both marks", "all three marks". */
export function allOf(count: number, noun: string): string {
  if (count === 1) return `the only ${noun}`;
  return count === 2 ? `both ${noun}s` : `all ${counted(count, noun)}`;
}

/** 1, 1, 3 is "two 1s and one 3". */
export const bagWords = (symbols: readonly number[]): string =>
  listed(groupedBy(symbols, symbolText).map(([name, { length }]) => counted(length, name)));

/** "1 and 3", but "two 1s and one 3". */
export const earnerWords = (symbols: readonly number[]): string =>
  new Set(symbols).size < symbols.length ? bagWords(symbols) : symbolList(symbols);

const ORDINALS = 'first second third fourth fifth sixth seventh'.split(' ');

/** Copies on top of those that were tried: "one 4", but "a second 4" if a row has tried one. */
export function untriedWords(
  symbols: readonly number[],
  triedOf: (symbol: number) => number,
): string {
  function copiesWords([symbol, { length }]: [number, number[]]): string {
    const [name, tried] = [symbolText(symbol), triedOf(symbol)];
    if (tried === 0) return counted(length, name);
    return length === 1
      ? `a ${ORDINALS[tried] ?? ''} ${name}`
      : `${counted(length, name)} beyond the ${numberWord(tried)} tried`;
  }
  return listed(groupedBy(symbols, (symbol) => symbol).map(copiesWords));
}

/** For parts that end on a number and begin with a symbol, which a bare "and" or comma would run into one list. */
export const keptApart = (parts: readonly string[]): string => parts.join(', and ');

/** "no 4 or 5", "exactly two 1s", "at most one each of 2 and 3", for facts that add to `known`. */
export function amountWords(known: Facts, counts: readonly CountFact[]): string {
  const after = withFacts(known, counts);
  /** `last` is the number that the words end on, which decides the plural. */
  function amountOf(symbol: number): { words: string; last: number } {
    const [least, most] = [leastOf(after, symbol), mostOf(after, symbol)];
    const kinds = counts.filter((fact) => fact.symbol === symbol).map(({ kind }) => kind);
    const span = least === most ? 'exactly' : `${numberWord(least)} to`;
    if (most === 0) return { words: 'no', last: 0 };
    if (kinds.length > 1) return { words: `${span} ${numberWord(most)}`, last: most };
    if (kinds.includes('least')) return { words: `at least ${numberWord(least)}`, last: least };
    return { words: `at most ${numberWord(most)}`, last: most };
  }
  const symbols = [...new Set(counts.map(({ symbol }) => symbol))];
  return listed(
    groupedBy(symbols, (symbol) => amountOf(symbol).words).map(([amount, alike]) => {
      const [symbol = 0] = alike;
      if (mostOf(after, symbol) === 0) return `no ${symbolList(alike, 'or')}`;
      if (alike.length > 1) return `${amount} each of ${symbolList(alike)}`;
      return `${amount} ${symbolText(symbol)}${amountOf(symbol).last === 1 ? '' : 's'}`;
    }),
  );
}

/** Each symbol that these facts name, with its slots. */
export const slotsBySymbol = (facts: readonly SlotFact[]): [symbol: string, slots: number[]][] =>
  groupedBy(facts, ({ symbol }) => symbolText(symbol)).map(([symbol, alike]) => [
    symbol,
    alike.map(({ slot }) => slot),
  ]);

/** One clause: "4 is in slot 4, and 1 is not in slot 2, nor 2 in slot 3". */
export function factWords(known: Facts, facts: readonly Fact[]): string {
  const counts = countsAmong(facts);
  const struck = slotsBySymbol(ofKind(facts, 'not-in')).map(
    ([symbol, slots], index) =>
      `${index === 0 ? `${symbol} is not` : `nor ${symbol}`} in ${slotList(slots, 'or')}`,
  );
  return keptApart([
    ...(counts.length > 0 ? [`the code has ${amountWords(known, counts)}`] : []),
    ...slotsBySymbol(ofKind(facts, 'in')).map(
      ([symbol, slots]) => `${symbol} is in ${slotList(slots)}`,
    ),
    ...(struck.length > 0 ? [struck.join(', ')] : []),
  ]);
}

/** What follows "If". */
export function supposition(known: Facts, fact: Fact): string {
  if (fact.kind === 'least' && fact.count === 1)
    return `the code had any ${symbolText(fact.symbol)}`;
  if (!isSlotFact(fact)) return `the code had ${amountWords(known, [fact])}`;
  return `${symbolText(fact.symbol)} were ${fact.kind === 'in' ? '' : 'not '}in ${slotList([fact.slot])}`;
}

export const supposingNudge = (known: Facts, proved: Fact): string =>
  `What would go wrong if ${supposition(known, opposite(proved))}?`;
