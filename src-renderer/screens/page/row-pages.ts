import { shallowRef } from 'vue';
import { range } from '../../../src-shared/numbers';
import { picker } from './items';
import type { Item } from './page';

/** A page has room for ten rows, or for eight and the item that turns it. */
const MOST_ROWS = { alone: 10, withTurner: 8 };

export interface RowPages<T> {
  readonly shown: () => readonly T[];
  /** The item that turns the pages, if there is more than one. */
  readonly items: () => Item[];
}

/** Shows the rows of a long game a page at a time. */
export function rowPages<T>(rows: readonly T[]): RowPages<T> {
  const perPage = rows.length > MOST_ROWS.alone ? MOST_ROWS.withTurner : MOST_ROWS.alone;
  const starts = range(Math.ceil(rows.length / perPage)).map((page) => page * perPage);
  const first = shallowRef(0);
  const nameOf = (start: number): string =>
    `${start + 1}-${Math.min(rows.length, start + perPage)}`;
  const turnTo = (start: number): void => void (first.value = start);
  return {
    shown: () => rows.slice(first.value, first.value + perPage),
    items: () => (starts.length > 1 ? [picker('Rows', starts, first.value, nameOf, turnTo)] : []),
  };
}
