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
