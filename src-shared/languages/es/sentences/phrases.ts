// The names of things within a sentence. Counts are words, so that no one takes them for symbols.
// A symbol takes the article of "el símbolo", and never an ending.
import type { Code } from '../../../engine/code';
import type { Marks, Order } from '../../../engine/score';
import { groupedBy } from '../../../lists';
import type { Copy, MarkKind } from '../../../reasoning/sentence';
import { codeText, EXACT, NEAR, symbolText } from '../../../signs';
import type { Joint } from '../../grammar';
import { formFor, listed } from '../grammar';

const NUMBERS = 'cero una dos tres cuatro cinco seis siete ocho nueve diez once doce'.split(' ');
const ORDINALS = 'primer segundo tercer cuarto quinto sexto séptimo'.split(' ');

export const feminine = (count: number): string => NUMBERS[count] ?? String(count);
export const masculine = (count: number): string => (count === 1 ? 'un' : feminine(count));

/** The form of a verb whose subject is so many things. */
export const agreeing = (count: number, one: string, other: string): string =>
  formFor(count, { one, other });

export const slotCount = (count: number): string =>
  `${feminine(count)} ${agreeing(count, 'casilla', 'casillas')}`;

export const symbolCount = (count: number): string =>
  `${masculine(count)} ${agreeing(count, 'símbolo', 'símbolos')}`;

export const times = (count: number): string =>
  `${feminine(count)} ${agreeing(count, 'vez', 'veces')}`;

export const markNoun = (count: number, mark: MarkKind): string =>
  ({ any: agreeing(count, 'marca', 'marcas'), exact: EXACT, near: NEAR })[mark];

export const markCount = (count: number, mark: MarkKind = 'any'): string =>
  `${feminine(count)} ${markNoun(count, mark)}`;

/** "tiene dos marcas", "no tiene marcas", "no tiene ninguna ■". */
export function hasMarks(count: number, mark: MarkKind): string {
  if (count > 0) return `tiene ${markCount(count, mark)}`;
  return mark === 'any' ? 'no tiene marcas' : `no tiene ninguna ${markNoun(1, mark)}`;
}

export const hasOnlyMarks = (count: number, mark: MarkKind): string =>
  count > 0 ? `solo ${hasMarks(count, mark)}` : hasMarks(count, mark);

export const ORDERS: Record<Order, string> = { higher: 'mayor', lower: 'menor' };

/** As a row shows them. A blank row's are "ninguna marca", or "ninguna ■". */
export function marksText({ exact = 0, near, order }: Marks): string {
  const signs = EXACT.repeat(exact) + NEAR.repeat(near ?? 0);
  if (order) return signs ? `${signs} y "${ORDERS[order]}"` : `solo "${ORDERS[order]}"`;
  return signs || `ninguna ${markNoun(1, near === undefined ? 'exact' : 'any')}`;
}

/** "tiene ■□", "no tiene ninguna marca". */
export function withMarks(verb: string, marks: Marks): string {
  const isBlank = !marks.exact && !marks.near && !marks.order;
  return `${isBlank ? 'no ' : ''}${verb} ${marksText(marks)}`;
}

/** `Intl` has no list for what follows a "no". */
function joined(parts: readonly string[], joint: Joint | 'nor'): string {
  if (joint !== 'nor') return listed(parts, joint);
  return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' ni ');
}

/** "el 4", "4 y 5". */
export function symbolList(symbols: readonly number[], joint: 'and' | 'nor' = 'and'): string {
  const list = joined(symbols.map(symbolText), joint);
  return symbols.length === 1 ? `el ${list}` : list;
}

/** After a "no": "ningún 4", "4 ni 5". */
export function noneOf(symbols: readonly number[]): string {
  const list = joined(symbols.map(symbolText), 'nor');
  return symbols.length === 1 ? `ningún ${list}` : list;
}

export const codeList = (codes: readonly Code[], joint?: Joint): string =>
  listed(codes.map(codeText), joint);

/** "segundo 4". The first copy needs no number. */
export const nthCopy = ({ symbol, nth }: Copy): string =>
  nth > 1 ? `${ORDINALS[nth - 1] ?? ''} ${symbolText(symbol)}` : symbolText(symbol);

type Article = 'un' | 'el';

/** Copies of one symbol that follow on: "un 4", "dos 4", "el segundo 4", "los otros dos 4". */
function runOfCopies(copies: readonly Copy[], article: Article): string {
  const [first = { symbol: 0, nth: 1 }] = copies;
  if (copies.length === 1) return `${article} ${nthCopy(first)}`;
  const run = `${first.nth > 1 ? 'otros ' : ''}${masculine(copies.length)} ${symbolText(first.symbol)}`;
  return article === 'el' ? `los ${run}` : run;
}

export const copyList = (
  copies: readonly Copy[],
  article: Article,
  joint: Joint | 'nor' = 'and',
): string =>
  joined(
    groupedBy(copies, ({ symbol }) => symbol).map(([, alike]) => runOfCopies(alike, article)),
    joint,
  );

/** 1, 3, 3 is "un 1 y dos 3", or "el 1 y los dos 3". */
export const bagList = (symbols: readonly number[], article: Article): string =>
  copyList(
    symbols.map((symbol) => ({ symbol, nth: 1 })),
    article,
  );

/** "del 1 y el 3", "de los dos 3". */
export const fromBag = (symbols: readonly number[]): string =>
  `de ${bagList(symbols, 'el')}`.replace(/^de el /, 'del ');

/** "la fila 2", "las filas 1 y 3", "la casilla 1 o 2". The indices count from 0. */
function numbered(noun: string, indices: readonly number[], joint: Joint | 'nor'): string {
  const numbers = joined(
    indices.map((index) => String(index + 1)),
    joint,
  );
  return indices.length > 1 && joint !== 'or' ? `las ${noun}s ${numbers}` : `la ${noun} ${numbers}`;
}

export const rowList = (indices: readonly number[]): string => numbered('fila', indices, 'and');

export const slotList = (slots: readonly number[], joint: Joint | 'nor' = 'and'): string =>
  numbered('casilla', slots, joint);
