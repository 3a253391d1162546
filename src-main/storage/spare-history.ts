import { createHash } from 'node:crypto';
import {
  appendDurably,
  canBeRead,
  readPieces,
  removeDurably,
  SaveRefused,
  setAside,
  sibling,
  sizeOf,
  sizeOrZero,
  unlessMissing,
  withFile,
  writeAtomically,
  type Content,
} from './files';
import { readEntries, type HistoryEntry } from './history-lines';
import type { ReportProgress } from './long-work';

/** How the copy compares with the history. */
type SpareCondition =
  | 'unchecked'
  /** What it holds is unknown, so it is left alone. */
  | 'unreadable'
  /** It is the start of the history, byte for byte, and needs only the rest. */
  | 'in-step'
  /** It holds nothing that the history lacks, and can be written afresh. */
  | 'stale'
  /** It holds something that cannot be read, and must be set aside first. */
  | 'suspect';

async function digestOf(path: string, length: number): Promise<string> {
  const hash = createHash('sha1');
  for await (const bytes of readPieces(path, { end: length })) hash.update(bytes);
  return hash.digest('hex');
}

/** The history's last good copy. It is never written over before every game in it is known to be elsewhere. */
export class SpareHistory {
  private condition: SpareCondition = 'unchecked';
  readonly path: string;

  constructor(private readonly historyPath: string) {
    this.path = sibling(historyPath, 'last-good');
  }

  get isUnreadable(): boolean {
    return this.condition === 'unreadable';
  }

  async hasBecomeReadable(): Promise<boolean> {
    return this.isUnreadable && (await canBeRead(this.path));
  }

  /** Gives the games in the copy, or none if it is plainly the start of the history. */
  async check(report: ReportProgress): Promise<HistoryEntry[]> {
    if (await this.isStartOfHistory().catch(() => false)) {
      this.condition = 'in-step';
      return [];
    }
    const reading = await readEntries(this.path, report);
    if (typeof reading === 'string') {
      if (reading === 'unreadable') this.condition = reading;
      else this.condition = reading === 'missing' ? 'stale' : 'suspect';
      return [];
    }
    this.condition = reading.flaw || reading.hasNewer ? 'suspect' : 'stale';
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
    if ((await sizeOf(this.path)) === sizeBefore) await this.append(appended);
  }

  /** Brings the copy up to date. The history must already hold every game that `check` returned. */
  async catchUp(): Promise<void> {
    await this.keepIfSuspect();
    const [have = 0, wanted = 0] = [await sizeOf(this.path), await sizeOf(this.historyPath)];
    const textFrom =
      (start: number): Content =>
      () =>
        readPieces(this.historyPath, { start });
    if (this.condition === 'stale') await writeAtomically(this.path, textFrom(0));
    else if (have < wanted) await this.append(textFrom(have));
    this.condition = 'in-step';
  }

  /** Deletes the copy. Every game that `check` returned must already be saved elsewhere. */
  async discard(): Promise<void> {
    await this.keepIfSuspect();
    await removeDurably(this.path);
    this.condition = 'stale';
  }

  private append(content: Content): Promise<void> {
    return withFile(this.path, 'a+', (file) => appendDurably(file, content));
  }

  private async keepIfSuspect(): Promise<void> {
    if (this.isUnreadable) throw new SaveRefused('unreadable');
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
