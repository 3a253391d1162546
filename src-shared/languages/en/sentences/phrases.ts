// The names of things within a sentence. Counts are words, so that no one takes them for symbols.
import type { Code } from '../../../engine/code';
import type { Marks } from '../../../engine/score';
import { groupedBy } from '../../../lists';
import type { Copy, MarkKind } from '../../../reasoning/sentence';
import { codeText, EXACT, NEAR, symbolText } from '../../../signs';
import type { Joint } from '../../grammar';
import { listed } from '../grammar';

/** Up to twelve, the most marks that two rows of six can have. */
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh'.split(' ');

export const numberWord = (count: number): string => NUMBERS[count] ?? String(count);

/** "no marks", "one mark", "two marks". */
export const counted = (count: number, noun: string): string =>
  `${numberWord(count)} ${noun}${count === 1 ? '' : 's'}`;

export const MARK_NOUNS: Record<MarkKind, string> = { any: 'mark', exact: EXACT, near: NEAR };

export const marksCounted = (count: number, mark: MarkKind): string =>
  count === 0 && mark !== 'any' ? `no ${MARK_NOUNS[mark]}` : counted(count, MARK_NOUNS[mark]);

/** As a row shows them. */
export function marksText({ exact = 0, near, order }: Marks): string {
  const signs = EXACT.repeat(exact) + NEAR.repeat(near ?? 0);
  if (order) return signs ? `${signs} and "${order}"` : `only "${order}"`;
  return signs || (near === undefined ? `no ${EXACT}` : 'no marks');
}

export const symbolList = (symbols: readonly number[], joint?: Joint): string =>
  listed(symbols.map(symbolText), joint);

/** "one 4", "two each of 4 and 5". */
export function eachOf(symbols: readonly number[], count: number): string {
  const [first = 0] = symbols;
  return symbols.length === 1
    ? counted(count, symbolText(first))
    : `${numberWord(count)} each of ${symbolList(symbols)}`;
}

export const codeList = (codes: readonly Code[], joint?: Joint): string =>
  listed(codes.map(codeText), joint);

/** "second 4". The first copy needs no number. */
export const nthCopy = ({ symbol, nth }: Copy): string =>
  nth > 1 ? `${ORDINALS[nth - 1] ?? ''} ${symbolText(symbol)}` : symbolText(symbol);

/** Copies of one symbol that follow on: "4", "two 4s", "a second 4", "two more 4s". */
function runOfCopies(copies: readonly Copy[]): string {
  const [first = { symbol: 0, nth: 1 }] = copies;
  const name = symbolText(first.symbol);
  if (copies.length > 1) return counted(copies.length, first.nth > 1 ? `more ${name}` : name);
  return first.nth > 1 ? `a ${nthCopy(first)}` : name;
}

/** First copies come first, since "a second 1 and 4" could mean a second 4. */
export const copyList = (copies: readonly Copy[]): string =>
  listed(
    groupedBy(copies, ({ symbol }) => symbol)
      .sort(([, [one]], [, [other]]) => Number(one?.nth !== 1) - Number(other?.nth !== 1))
      .map(([, alike]) => runOfCopies(alike)),
  );

/** 1, 3, 3 is "1 and two 3s". */
export const bagList = (symbols: readonly number[]): string =>
  copyList(symbols.map((symbol) => ({ symbol, nth: 1 })));

/** "row 2", "rows 1 and 3", "slot 1 or 2". The indices count from 0. */
function numbered(noun: string, indices: readonly number[], joint: Joint): string {
  const numbers = indices.map((index) => String(index + 1));
  return `${noun}${numbers.length > 1 && joint === 'and' ? 's' : ''} ${listed(numbers, joint)}`;
}

export const rowList = (indices: readonly number[]): string => numbered('row', indices, 'and');

export const slotList = (slots: readonly number[], joint: Joint = 'and'): string =>
  numbered('slot', slots, joint);
