import { sum } from '../../../src-shared/numbers';
import type { Item } from './page';

/** In rows of text. */
export const BUTTON_HEIGHT = 2;

/** Stands the items one under another, in the column at this index. */
export function column(
  index: number,
  items: readonly Item[],
  heightOf: (item: Item) => number = () => BUTTON_HEIGHT,
): Item[] {
  return items.map((item, above) => ({
    ...item,
    place: { column: index, top: sum(items.slice(0, above).map(heightOf)), height: heightOf(item) },
  }));
}

/** For a column of cards of this height, and buttons. */
export const cardsOfHeight =
  (height: number) =>
  ({ emblem }: Item): number =>
    emblem ? height : BUTTON_HEIGHT;

/** Buttons side by side. */
export const buttonRow = (items: readonly Item[]): Item[] =>
  items.map((item, index) => ({
    ...item,
    place: { column: index, top: 0, height: BUTTON_HEIGHT },
  }));

/** Buttons down one column, and then down a second. */
export function twoColumns(items: readonly Item[]): Item[] {
  const half = Math.ceil(items.length / 2);
  return [...column(0, items.slice(0, half)), ...column(1, items.slice(half))];
}
