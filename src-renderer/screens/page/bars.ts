import { withCommas } from '../../../src-shared/words';
import type { Block } from '../../model/view';

/** The longest bar fills its room. */
export function barsBlock(
  caption: string,
  counts: readonly { label: string; count: number }[],
): Block {
  const most = Math.max(1, ...counts.map(({ count }) => count));
  const bars = counts.map(({ label, count }) => ({
    label,
    length: count / most,
    value: withCommas(count),
  }));
  return { kind: 'bars', caption, bars };
}
