import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import * as fs from 'node:fs/promises';
import {
  removeDurably,
  setAside,
  sibling,
  sizeOf,
  sizeOrZero,
  unlessMissing,
  writeAtomically,
  type Content,
} from './files';
import { readEntries, type HistoryEntry } from './history-lines';
import type { ReportProgress } from './long-work';

/** How the copy compares with the history. */
type SpareCondition =
  | 'unchecked'
  /** It is the start of the history, byte for byte, and needs only the rest. */
  | 'in-step'
  /** It holds nothing that the history lacks, and can be written afresh. */
  | 'stale'
  /** It holds something that cannot be read, and must be set aside first. */
  | 'suspect';

async function digestOf(path: string, length: number): Promise<string> {
  const hash = createHash('sha1');
  for await (const bytes of createReadStream(path, { end: length - 1, highWaterMark: 1 << 20 })) {
    hash.update(bytes as Buffer);
  }
  return hash.digest('hex');
}

/** The history's last good copy. It is never written over before every game in it is known to be elsewhere. */
export class SpareHistory {
  private condition: SpareCondition = 'unchecked';
  private readonly path: string;

  constructor(private readonly historyPath: string) {
    this.path = sibling(historyPath, 'last-good');
  }

  /** Gives the games in the copy, or none if it is plainly the start of the history. */
  async check(report: ReportProgress): Promise<HistoryEntry[]> {
    if (await this.isStartOfHistory().catch(() => false)) {
      this.condition = 'in-step';
      return [];
    }
    const reading = await readEntries(this.path, report);
    if (typeof reading === 'string') {
      this.condition = reading === 'missing' ? 'stale' : 'suspect';
      return [];
    }
    this.condition = reading.hasDamage || reading.hasNewer ? 'suspect' : 'stale';
    return [...reading.entries.values()];
  }

  async isLongerThan(bytes: number): Promise<boolean> {
    return (await sizeOrZero(this.path)) > bytes;
  }

  /** The history is about to be written afresh. */
  fallOutOfStep(): void {
    if (this.condition === 'in-step') this.condition = 'stale';
  }

  /** Appends what was just appended to the history, if the two were the same size. This can destroy nothing. */
  async follow(appended: string, sizeBefore: number): Promise<void> {
    if ((await sizeOf(this.path)) === sizeBefore) await fs.appendFile(this.path, appended);
  }

  /** Brings the copy up to date. The history must already hold every game that `check` returned. */
  async catchUp(): Promise<void> {
    await this.keepIfSuspect();
    const [have = 0, wanted = 0] = [await sizeOf(this.path), await sizeOf(this.historyPath)];
    const textFrom = (start: number): Content => createReadStream(this.historyPath, { start });
    if (this.condition === 'stale') await writeAtomically(this.path, textFrom(0));
    else if (have < wanted) await fs.writeFile(this.path, textFrom(have), { flag: 'a' });
    this.condition = 'in-step';
  }

  /** Deletes the copy. Every game that `check` returned must already be saved elsewhere. */
  async discard(): Promise<void> {
    await this.keepIfSuspect();
    await removeDurably(this.path);
    this.condition = 'stale';
  }

  private async keepIfSuspect(): Promise<void> {
    if (this.condition !== 'suspect') return;
    await setAside(this.path, 'move').catch(unlessMissing);
    this.condition = 'stale';
  }

  private async isStartOfHistory(): Promise<boolean> {
    const size = await sizeOf(this.path);
    if (!size) return false;
    return (await digestOf(this.path, size)) === (await digestOf(this.historyPath, size));
  }
}
