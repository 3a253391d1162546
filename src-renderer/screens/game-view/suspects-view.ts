import {
  isUnsorted,
  largestPile,
  suspectsIn,
  type Sorting,
  type Suspects,
} from '../../../src-shared/solver/piles';
import type { SuspectsView } from '../../model/coach-view';
import { say } from '../../model/say';

export function pilesCaption(sorting: Sorting): string {
  const [suspects, piles] = [suspectsIn(sorting), sorting.piles.length];
  if (isUnsorted(sorting) || suspects === 1) return say.coach.suspects({ count: suspects });
  return piles === 1
    ? say.coach.onePile({ count: suspects })
    : say.coach.piles({ count: piles, largest: largestPile(sorting) });
}

export const suspectsView = (suspects: Suspects): SuspectsView => ({
  ...suspects,
  caption: pilesCaption(suspects.sorting),
});
