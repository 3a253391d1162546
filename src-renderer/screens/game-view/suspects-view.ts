import {
  isUnsorted,
  largestPile,
  suspectsIn,
  type Sorting,
  type Suspects,
} from '../../../src-shared/solver/piles';
import { plural, withCommas } from '../../../src-shared/words';
import type { SuspectsView } from '../../model/coach-view';

export function pilesCaption(sorting: Sorting): string {
  const [suspects, piles] = [suspectsIn(sorting), sorting.piles.length];
  if (isUnsorted(sorting) || suspects === 1) return plural(suspects, 'suspect');
  return piles === 1
    ? `1 pile of ${withCommas(suspects)}`
    : `${piles} piles, largest ${withCommas(largestPile(sorting))}`;
}

export const suspectsView = (suspects: Suspects): SuspectsView => ({
  ...suspects,
  caption: pilesCaption(suspects.sorting),
});
