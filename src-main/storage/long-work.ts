// The main process also routes input, so long work is done a little at a time, and says how far it has got.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FileProgress, FileTask } from '../../src-shared/bridge';

/** Takes the share of a task that is done, from 0 to 1. */
export type ReportProgress = (share: number) => void;

const ITEMS_A_TURN = 500;

/** Lets everything else have its turn between one batch and the next. */
export async function* inBatches<T>(
  items: readonly T[],
  report?: ReportProgress,
): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += ITEMS_A_TURN) {
    report?.(start / items.length);
    yield items.slice(start, start + ITEMS_A_TURN);
    await nextTurn();
  }
}

/** Reports a task's progress at each whole percent, and null when it ends. */
export class Meter {
  listener: (progress: FileProgress | null) => void = () => undefined;

  async measure<T>(task: FileTask, work: (report: ReportProgress) => Promise<T>): Promise<T> {
    let toldPercent = 0;
    try {
      return await work((share) => {
        const percent = Math.min(100, Math.floor(share * 100));
        if (percent > toldPercent) this.listener({ task, share: percent / 100 });
        toldPercent = percent;
      });
    } finally {
      this.listener(null);
    }
  }
}
