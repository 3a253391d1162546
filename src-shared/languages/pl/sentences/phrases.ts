// The names of things within a sentence. Counts are words, so that no one takes them for symbols.
// A symbol has no gender or case, so where a sentence needs one, the noun "symbol" stands before it.
import type { Code } from '../../../engine/code';
import type { Marks, Order } from '../../../engine/score';
import { groupedBy } from '../../../lists';
import type { Copy, MarkKind } from '../../../reasoning/sentence';
import { codeText, EXACT, NEAR, symbolText } from '../../../signs';
import type { Joint } from '../../grammar';
import { formFor, listed } from '../grammar';

const NUMBERS =
  'zero jedno dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście'.split(
    ' ',
  );
const GENITIVES = 'zera jednego dwóch trzech czterech pięciu sześciu'.split(' ');
const ORDINALS = 'pierwszy drugi trzeci czwarty piąty szósty siódmy'.split(' ');

export const neuter = (count: number): string => NUMBERS[count] ?? String(count);
export const genitive = (count: number): string => GENITIVES[count] ?? String(count);

/** A verb is plural only after two to four: "jedno zostaje", "dwa zostają", "pięć zostaje". */
export const agreeing = (count: number, singular: string, plural: string): string =>
  formFor(count, { one: singular, few: plural, many: singular });

export const slotCount = (count: number): string =>
  `${neuter(count)} ${formFor(count, { one: 'pole', few: 'pola', many: 'pól' })}`;

export const symbolCount = (count: number): string =>
  formFor(count, {
    one: 'jeden symbol',
    few: `${neuter(count)} symbole`,
    many: `${neuter(count)} symboli`,
  });

/** In the accusative. */
export const guessCount = (count: number): string =>
  count === 2
    ? 'dwie próby'
    : formFor(count, {
        one: 'jedną próbę',
        few: `${neuter(count)} próby`,
        many: `${neuter(count)} prób`,
      });

/** How often each of some symbols comes: "raz", "dwa razy", "po razie", "po dwa razy". */
export function timesEach(symbols: readonly number[], count: number): string {
  if (count === 1) return symbols.length === 1 ? 'raz' : 'po razie';
  return symbols.length === 1 ? `${neuter(count)} razy` : `po ${neuter(count)} razy`;
}

export const markNoun = (count: number, mark: MarkKind): string =>
  ({
    any: formFor(count, { one: 'trafienie', few: 'trafienia', many: 'trafień' }),
    exact: EXACT,
    near: NEAR,
  })[mark];

export const markCount = (count: number, mark: MarkKind = 'any'): string =>
  `${neuter(count)} ${markNoun(count, mark)}`;

/** "ma dwa trafienia", "nie ma trafień", "nie ma żadnego ■". */
export function hasMarks(count: number, mark: MarkKind): string {
  if (count > 0) return `ma ${markCount(count, mark)}`;
  return mark === 'any' ? 'nie ma trafień' : `nie ma żadnego ${markNoun(1, mark)}`;
}

export const hasOnlyMarks = (count: number, mark: MarkKind): string =>
  count > 0 ? `ma tylko ${markCount(count, mark)}` : hasMarks(count, mark);

export const ORDERS: Record<Order, Record<'adverb' | 'nominative' | 'genitive', string>> = {
  higher: { adverb: 'wyżej', nominative: 'wyższy', genitive: 'wyższego' },
  lower: { adverb: 'niżej', nominative: 'niższy', genitive: 'niższego' },
};

/** As a row shows them. */
export function marksText({ exact = 0, near, order }: Marks): string {
  const signs = EXACT.repeat(exact) + NEAR.repeat(near ?? 0);
  if (order)
    return signs ? `${signs} i "${ORDERS[order].adverb}"` : `tylko "${ORDERS[order].adverb}"`;
  return signs || markCount(0, near === undefined ? 'exact' : 'any');
}

type AnyJoint = Joint | 'nor';

/** `Intl` has no list for what follows a "nie". */
function joined(parts: readonly string[], joint?: AnyJoint): string {
  if (joint !== 'nor') return listed(parts, joint);
  return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' ani ');
}

export const symbolList = (symbols: readonly number[], joint?: AnyJoint): string =>
  joined(symbols.map(symbolText), joint);

export const codeList = (codes: readonly Code[], joint?: Joint): string =>
  listed(codes.map(codeText), joint);

/** "symbol 4", "drugi symbol 4". */
export const nthCopy = ({ symbol, nth }: Copy): string =>
  nth > 1
    ? `${ORDINALS[nth - 1] ?? ''} symbol ${symbolText(symbol)}`
    : `symbol ${symbolText(symbol)}`;

/** Copies of one symbol that follow on: "4", "dwa symbole 4", "drugi symbol 4", "dwa kolejne symbole 4". */
function runOfCopies(copies: readonly Copy[]): string {
  const [first = { symbol: 0, nth: 1 }] = copies;
  if (copies.length === 1) return first.nth > 1 ? nthCopy(first) : symbolText(first.symbol);
  const { length } = copies;
  if (first.nth === 1) return `${symbolCount(length)} ${symbolText(first.symbol)}`;
  const further = formFor(length, {
    one: 'kolejny symbol',
    few: 'kolejne symbole',
    many: 'kolejnych symboli',
  });
  return `${neuter(length)} ${further} ${symbolText(first.symbol)}`;
}

/** In the accusative. Bare symbols come first, since "dwa symbole 1 i 4" could mean just those two. */
export const copyList = (copies: readonly Copy[], joint?: AnyJoint): string =>
  joined(
    groupedBy(copies, ({ symbol }) => symbol)
      .map(([, alike]) => runOfCopies(alike))
      .sort((one, other) => Number(one.length > 1) - Number(other.length > 1)),
    joint,
  );

/** 3, 3 is "dwa symbole 3". A mixture is shorter written out: "1, 3 i 3". */
export const bagList = (symbols: readonly number[]): string =>
  new Set(symbols).size === 1
    ? runOfCopies(symbols.map((symbol) => ({ symbol, nth: 1 })))
    : symbolList(symbols);

/** "rząd 2", "rzędy 1 i 3", "na polu 1 lub 2". The indices count from 0. */
const numbered =
  (singular: string, plural: string) =>
  (indices: readonly number[], joint: AnyJoint = 'and'): string => {
    const numbers = indices.map((index) => String(index + 1));
    return `${indices.length > 1 && joint === 'and' ? plural : singular} ${joined(numbers, joint)}`;
  };

export const rowList = numbered('rząd', 'rzędy');
export const slotList = numbered('pole', 'pola');
export const inSlots = numbered('na polu', 'na polach');
export const fromSlots = numbered('z pola', 'z pól');
