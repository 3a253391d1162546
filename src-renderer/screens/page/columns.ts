import { sum, wrap } from '../../../src-shared/numbers';
import type { Place } from '../../model/view';
import type { Item } from '../screen';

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
export const buttonRow = (items: readonly Item[], height = BUTTON_HEIGHT): Item[] =>
  items.map((item, index) => ({
    ...item,
    place: { column: index, top: 0, height },
  }));

/** Buttons down one column, and then down a second. */
export function twoColumns(items: readonly Item[]): Item[] {
  const half = Math.ceil(items.length / 2);
  return [...column(0, items.slice(0, half)), ...column(1, items.slice(half))];
}

const middleOf = ({ top, height }: Place): number => top + height / 2;

/** The index of the item that stands most nearly level with `from` in the next column, going round. */
export function neighbourOf(items: readonly Item[], from: Place, step: 1 | -1): number {
  const columns = 1 + Math.max(...items.map(({ place }) => place?.column ?? 0));
  const column = wrap(from.column + step, columns);
  const distances = items.map(({ place }) =>
    place?.column === column ? Math.abs(middleOf(place) - middleOf(from)) : Infinity,
  );
  return distances.indexOf(Math.min(...distances));
}
