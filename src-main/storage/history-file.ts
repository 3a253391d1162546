import { basename } from 'node:path';
import type { Flaw } from '../../src-shared/profile/flaw';
import { inPlayOrder } from '../../src-shared/profile/play-order';
import type { GameRecord } from '../../src-shared/profile/record';
import {
  SaveRefused,
  removeDurably,
  setAside,
  sizeOf,
  sizeOrZero,
  writeAtomically,
  type Unread,
} from './files';
import {
  bytesOf,
  entryOf,
  findLines,
  historyText,
  linesOf,
  readEntries,
  recordsOf,
  type HistoryEntry,
  type HistoryContents,
} from './history-lines';
import { appendLines, canAppendUnread } from './history-tail';
import { MAX_HISTORY_BYTES } from './limits';
import { inBatches, type Meter } from './long-work';
import type { Notices } from './notices';
import { SpareHistory } from './spare-history';
import { readText } from './text';

/** Why some of the history's games may be unknown. Such a file is left alone. */
const GAPS = ['newer', 'oversized', 'unreadable'] as const;
export type HistoryGap = (typeof GAPS)[number];

/** An `outdated` file must be written afresh, but holds nothing worth setting aside. */
type HistoryCondition = 'sound' | 'damaged' | 'outdated' | HistoryGap;

/** Reading a shorter history whole takes no time that a player would notice. */
const LONG_HISTORY_BYTES = 2_000_000;

const BEYOND_LATIN = /[\u0100-\uffff]/;

interface HistorySurroundings {
  readonly meter: Meter;
  readonly notices: Notices;
  /** The file could not be read before, and now has been. */
  readonly onLateReading: () => void;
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
  private flaw: Flaw | undefined;
  /** The file's size in bytes when it was last read or written. Null until it has been read. */
  private size: number | null = null;
  /** How many games were missing from the file, and recovered from its last good copy. */
  private recoveredCount = 0;
  /** The games in the last good copy of a file that has been deleted. */
  private orphans: readonly HistoryEntry[] = [];
  private reading: Promise<void> | null = null;
  private readonly spare: SpareHistory;

  constructor(
    readonly path: string,
    private readonly surroundings: HistorySurroundings,
  ) {
    this.spare = new SpareHistory(path);
  }

  get gap(): HistoryGap | undefined {
    return GAPS.find((gap) => gap === this.condition);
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
    // A keyword in full-width letters reads as the plain one, so it must be found as that too.
    const matches = (line: string): boolean =>
      pattern.test(BEYOND_LATIN.test(line) ? line.normalize('NFKC') : line);
    const matching = (entries: readonly HistoryEntry[]): GameRecord[] =>
      recordsOf(entries.filter(({ line }) => matches(line)));
    const canSkim = this.size === null && (await this.isLongAndSeemsWhole());
    const skimmed = canSkim
      ? await findLines(readText(this.path), matches).catch(() => null)
      : null;
    if (skimmed) {
      for await (const lines of inBatches(skimmed))
        yield recordsOf(lines.map((line) => ({ line })));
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
    const { meter, notices, onLateReading } = this.surroundings;
    const wasUnreadable = this.condition === 'unreadable';
    const reading = await meter.measure('reading-history', (report) =>
      readEntries(this.path, report),
    );
    if (reading === 'unreadable' && wasUnreadable && !this.spare.isUnreadable) return;
    let condition = conditionOf(reading);
    const entries = typeof reading === 'string' ? new Map<string, HistoryEntry>() : reading.entries;
    const size = await sizeOrZero(this.path);
    if (condition === 'newer') notices.add({ kind: 'newer', file: basename(this.path) });

    const isLeftAlone = condition === 'newer' || condition === 'oversized';
    const spare = isLeftAlone
      ? []
      : await meter.measure('reading-history', (report) => this.spare.check(report));
    // Until the copy can be read, there is no knowing what a damaged or missing history held.
    if (this.spare.isUnreadable && (reading === 'missing' || condition === 'damaged'))
      condition = 'unreadable';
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
    this.flaw = flawOf(reading);

    const unreadFile = basename(reading === 'unreadable' ? this.path : this.spare.path);
    notices.setUnreadable(this.path, condition === 'unreadable' ? unreadFile : null);
    if (wasUnreadable && condition !== 'unreadable') onLateReading();
  }

  private async mustBeReadAgain(): Promise<boolean> {
    if (this.condition === 'unreadable' || (await this.spare.hasBecomeReadable())) return true;
    // Another program has changed it.
    return ((await sizeOf(this.path)) ?? 0) !== this.size;
  }

  private async mend(): Promise<void> {
    await this.read();
    if (await this.mustBeReadAgain()) await (this.reading = this.readAll());

    if (this.condition === 'unreadable') throw new SaveRefused('unreadable');
    if (this.condition === 'newer') throw new SaveRefused('newer-file');
    if (this.condition === 'oversized') throw new SaveRefused('history-full');
    await this.backUpOrphans();
    if (this.condition === 'sound') return;

    // The old file stays until the new one is written, or a full disk would leave none.
    await this.addAtOnce([], async (all) => {
      if (all.length > 0)
        return writeAtomically(
          this.path,
          () => historyText(all),
          () => this.keepOldFile(),
        );
      await this.keepOldFile();
      await removeDurably(this.path);
    });
    this.condition = 'sound';
    const [file, games] = [basename(this.path), this.recoveredCount];
    if (games > 0) this.surroundings.notices.add({ kind: 'recovered', file, games });
  }

  private async keepOldFile(): Promise<void> {
    if (this.condition === 'outdated') return;
    const keptAt = await setAside(this.path, this.flaw?.kind === 'not-a-file' ? 'move' : 'copy');
    this.size = (await sizeOf(this.path)) ?? 0;
    this.condition = 'outdated';
    this.recoveredCount = 0;
    const [file, games] = [basename(this.path), this.saved.size];
    this.surroundings.notices.add({ kind: 'damaged', file, keptAt, games, flaw: this.flaw });
  }

  private async backUpOrphans(): Promise<void> {
    if (this.orphans.length === 0) return;
    const keptAt = await this.surroundings.backUp(this.orphans);
    this.orphans = [];
    this.surroundings.notices.add({ kind: 'deleted', file: basename(this.path), keptAt });
  }

  private async append(entries: readonly HistoryEntry[]): Promise<void> {
    const { text, sizeBefore } = await appendLines(this.path, linesOf(entries));
    if (this.size !== null) this.size = sizeBefore + Buffer.byteLength(text);
    for (const entry of entries) this.saved.set(entry.id, entry);
    await this.spare.follow(text, sizeBefore).catch(() => undefined);
  }
}

function flawOf(reading: HistoryContents | Unread): Flaw | undefined {
  if (typeof reading !== 'string') return reading.flaw;
  return reading === 'not-a-file' ? { kind: reading } : undefined;
}

function conditionOf(reading: HistoryContents | Unread): HistoryCondition {
  if (reading === 'missing') return 'sound';
  if (typeof reading === 'string') return reading === 'not-a-file' ? 'damaged' : reading;
  if (reading.hasNewer) return 'newer';
  if (reading.flaw) return 'damaged';
  return reading.isPlain ? 'sound' : 'outdated';
}
