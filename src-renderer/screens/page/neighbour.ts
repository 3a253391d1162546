import { wrap } from '../../../src-shared/numbers';
import type { Place } from '../../model/view';
import type { Item } from './page';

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
