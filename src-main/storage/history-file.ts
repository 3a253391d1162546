import { basename } from 'node:path';
import type { Notice } from '../../src-shared/bridge';
import { inPlayOrder } from '../../src-shared/profile/play-order';
import type { GameRecord } from '../../src-shared/profile/record';
import {
  flushFile,
  SaveRefused,
  removeDurably,
  setAside,
  sizeOf,
  sizeOrZero,
  unlessMissing,
  writeAtomically,
  type Unread,
} from './files';
import {
  bytesOf,
  entryOf,
  historyText,
  linesOf,
  readEntries,
  readLines,
  recordsOf,
  type HistoryEntry,
  type HistoryContents,
} from './history-lines';
import { appendLines, canAppendUnread, takesUtf8 } from './history-tail';
import { MAX_HISTORY_BYTES } from './limits';
import { inBatches, type Meter } from './long-work';
import { SpareHistory } from './spare-history';

/** An `outdated` file must be written afresh, but holds nothing worth setting aside. */
type HistoryCondition = 'sound' | 'newer' | 'damaged' | 'outdated' | 'oversized' | 'unreadable';

/** Reading a shorter history whole takes no time that a player would notice. */
const LONG_HISTORY_BYTES = 2_000_000;

interface HistorySurroundings {
  readonly meter: Meter;
  readonly notify: (notice: Notice) => void;
  /** Asks for `write` to be called soon. */
  readonly requestWrite: () => void;
  /** Saves these games as a backup, and gives its path. */
  readonly backUp: (entries: readonly HistoryEntry[]) => Promise<string>;
}

/** games.jsonl: the finished games in it, and those waiting to be written. Only one write may run at a time. */
export class HistoryFile {
  private saved = new Map<string, HistoryEntry>();
  private readonly unsaved = new Map<string, HistoryEntry>();
  private ordered: HistoryEntry[] | null = null;
  private condition: HistoryCondition = 'sound';
  /** The file's size in bytes when it was last read or written. Null until it has been read. */
  private size: number | null = null;
  /** How many games were missing from the file, and recovered from its last good copy. */
  private recoveredCount = 0;
  /** The games in the last good copy of a file that has been deleted. */
  private orphans: readonly HistoryEntry[] = [];
  private needsSync = false;
  private reading: Promise<void> | null = null;
  private readonly spare: SpareHistory;

  constructor(
    readonly path: string,
    private readonly surroundings: HistorySurroundings,
  ) {
    this.spare = new SpareHistory(path);
  }

  get isWhole(): boolean {
    return !['newer', 'oversized', 'unreadable'].includes(this.condition);
  }

  /** The games that the file holds, in its order. */
  get recorded(): HistoryEntry[] {
    return [...this.saved.values()];
  }

  /** The games that have not been written yet. */
  get waiting(): HistoryEntry[] {
    return [...this.unsaved.values()].filter(({ id }) => !this.saved.has(id));
  }

  /** All the games, oldest first. */
  get entries(): readonly HistoryEntry[] {
    return (this.ordered ??= inPlayOrder(this.recorded.concat(this.waiting), Date.now()));
  }

  find(id: string): HistoryEntry | undefined {
    return this.saved.get(id) ?? this.unsaved.get(id);
  }

  /** The game is saved at the next write. */
  add(record: GameRecord): void {
    if (!this.unsaved.has(record.game.id)) this.unsaved.set(record.game.id, entryOf(record));
    this.ordered = null;
  }

  read(): Promise<void> {
    // The write mends whatever the reading found.
    return (this.reading ??= this.readAll().then(this.surroundings.requestWrite));
  }

  /** The games whose lines match, in batches. A long history answers this without being read whole. */
  async *search(pattern: RegExp): AsyncGenerator<GameRecord[]> {
    const matching = (lines: readonly Pick<HistoryEntry, 'line'>[]): GameRecord[] =>
      recordsOf(lines.filter(({ line }) => pattern.test(line)));
    if (this.size === null && (await this.isLongAndSeemsWhole())) {
      for await (const lines of readLines(this.path))
        yield matching(lines.map((line) => ({ line })));
    } else {
      await this.read();
      for await (const batch of inBatches(this.recorded)) yield matching(batch);
    }
    yield matching(this.waiting);
  }

  /** Repairs the file if need be, appends the waiting games, and updates the last good copy. */
  async write(): Promise<void> {
    const batch = [...this.unsaved.values()];
    // A game that ends while a long history is still being read is appended at once, if the last
    // line is valid.
    const ids = batch.map(({ id }) => id);
    const isEarly = this.size === null && ids.length > 0 && (await canAppendUnread(this.path, ids));
    if (!isEarly) await this.mend();

    const fresh = batch.filter(({ id }) => !this.saved.has(id));
    if (fresh.length > 0) await this.append(fresh);
    for (const id of ids) this.unsaved.delete(id);
    if (isEarly) return;
    // The history itself is saved by now, so a failure to update its copy can wait for the next write.
    await (this.saved.size > 0 ? this.spare.catchUp() : this.spare.discard()).catch(
      () => undefined,
    );
  }

  /** Flushes appended games to the disk. Until then they would survive a crash, but not a power cut. */
  async sync(): Promise<void> {
    if (!this.needsSync) return;
    this.needsSync = false;
    await flushFile(this.path).catch(unlessMissing);
  }

  /** Adds all the games or none. `replaceFile` writes the whole new history, and nothing changes if it fails. */
  async addAtOnce(
    entries: readonly HistoryEntry[],
    replaceFile: (all: readonly HistoryEntry[]) => Promise<void>,
  ): Promise<void> {
    const saved = new Map<string, HistoryEntry>();
    for await (const batch of inBatches(this.recorded.concat(entries)))
      for (const entry of batch) saved.set(entry.id, entry);
    const all = [...saved.values()];
    let size = 0;
    for await (const batch of inBatches(all)) size += bytesOf(batch);
    if (size > MAX_HISTORY_BYTES) throw new SaveRefused('history-full');
    this.spare.fallOutOfStep();
    await replaceFile(all);
    this.size = size;
    this.saved = saved;
    this.ordered = null;
  }

  /** Removes the recorded games, and those of the waiting ones that are given. They must be in a backup. */
  async clear(waiting: readonly HistoryEntry[]): Promise<void> {
    await this.mend();
    await this.spare.discard();
    await removeDurably(this.path);
    this.size = 0;
    this.saved.clear();
    for (const { id } of waiting) this.unsaved.delete(id);
    this.ordered = null;
  }

  private async isLongAndSeemsWhole(): Promise<boolean> {
    const size = await sizeOrZero(this.path);
    if (size <= LONG_HISTORY_BYTES || (await this.spare.isLongerThan(size))) return false;
    return canAppendUnread(this.path, []);
  }

  private async readAll(): Promise<void> {
    const { meter, notify } = this.surroundings;
    const reading = await meter.measure('reading-history', (report) =>
      readEntries(this.path, report),
    );
    const condition = await conditionOf(this.path, reading);
    const entries = typeof reading === 'string' ? new Map<string, HistoryEntry>() : reading.entries;
    const size = await sizeOrZero(this.path);
    if (condition === 'newer') notify({ kind: 'newer', file: basename(this.path) });

    const isLeftAlone = condition === 'newer' || condition === 'oversized';
    const spare = isLeftAlone
      ? []
      : await meter.measure('reading-history', (report) => this.spare.check(report));
    const spareAlone = spare.filter(({ id }) => !entries.has(id) && !this.find(id));
    // Deleting the file is how a player starts afresh.
    const recovered = reading === 'missing' ? [] : spareAlone;
    this.orphans = reading === 'missing' ? spareAlone : [];
    this.recoveredCount = recovered.length;

    const inFile = entries.size;
    for (const entry of [...recovered, ...this.saved.values()]) {
      if (!entries.has(entry.id)) entries.set(entry.id, entry);
    }
    this.saved = entries;
    this.ordered = null;
    this.size = size;
    this.condition = condition === 'sound' && entries.size > inFile ? 'outdated' : condition;
  }

  private async mend(): Promise<void> {
    await this.read();
    const isChangedBehindUs = ((await sizeOf(this.path)) ?? 0) !== this.size;
    if (isChangedBehindUs || this.condition === 'unreadable') await (this.reading = this.readAll());

    if (this.condition === 'newer') throw new SaveRefused('newer-file');
    if (this.condition === 'oversized') throw new SaveRefused('history-full');
    await this.backUpOrphans();
    if (this.condition === 'sound') return;

    // The old file stays until the new one is written, or a full disk would leave none.
    await this.addAtOnce([], async (all) => {
      if (all.length > 0)
        return writeAtomically(this.path, historyText(all), () => this.keepOldFile());
      await this.keepOldFile();
      await removeDurably(this.path);
    });
    this.condition = 'sound';
    const [file, games] = [basename(this.path), this.recoveredCount];
    if (games > 0) this.surroundings.notify({ kind: 'recovered', file, games });
  }

  private async keepOldFile(): Promise<void> {
    if (this.condition === 'outdated') return;
    const keptAt = await setAside(this.path, this.condition === 'damaged' ? 'copy' : 'move');
    this.size = (await sizeOf(this.path)) ?? 0;
    this.condition = 'outdated';
    this.recoveredCount = 0;
    const [file, games] = [basename(this.path), this.saved.size];
    this.surroundings.notify({ kind: 'damaged', file, keptAt, games });
  }

  private async backUpOrphans(): Promise<void> {
    if (this.orphans.length === 0) return;
    const keptAt = await this.surroundings.backUp(this.orphans);
    this.orphans = [];
    this.surroundings.notify({ kind: 'deleted', file: basename(this.path), keptAt });
  }

  private async append(entries: readonly HistoryEntry[]): Promise<void> {
    const { text, sizeBefore } = await appendLines(this.path, linesOf(entries));
    this.needsSync = true;
    if (this.size !== null) this.size = sizeBefore + Buffer.byteLength(text);
    for (const entry of entries) this.saved.set(entry.id, entry);
    await this.spare.follow(text, sizeBefore).catch(() => undefined);
  }
}

async function conditionOf(
  path: string,
  reading: HistoryContents | Unread,
): Promise<HistoryCondition> {
  if (typeof reading === 'string') return reading === 'missing' ? 'sound' : reading;
  if (reading.hasNewer) return 'newer';
  if (reading.hasDamage) return 'damaged';
  return (await takesUtf8(path).catch(() => false)) ? 'sound' : 'outdated';
}
