import * as fs from 'node:fs/promises';
import { basename } from 'node:path';
import type { Notice } from '../../src-shared/bridge';
import type { GameRecord } from '../../src-shared/profile/record';
import { outcomeOf, type Outcome } from '../../src-shared/profile/statistics';
import { readLimited, Refusal, setAside, sibling, writeAtomically } from './files';
import { makeLine, readLines } from './history-lines';
import { canAppendUnread, endedLately } from './history-tail';
import { SpareHistory } from './spare-history';
import { decodeText, isUtf8 } from './text';

/** About a million games. */
export const MAX_HISTORY_BYTES = 256_000_000;
const NEWLINE = 0x0a;

export interface Entry extends Outcome {
  readonly line: string;
  readonly finishedAtMs: number;
}

/** Date.parse takes no space before a zone, and no zone without its minutes. */
const instantOf = (timestamp: string): number =>
  Date.parse(timestamp) ||
  Date.parse(
    timestamp.replace(
      / ?([+-]\d\d):?(\d\d)?$/,
      (_, hours: string, minutes: string | undefined) => `${hours}:${minutes ?? '00'}`,
    ),
  );
const entryOf = (record: GameRecord, line: string): Entry =>
  Object.assign(outcomeOf(record), { line, finishedAtMs: instantOf(record.finishedAt) });
const linesOf = (entries: Iterable<Entry>): string =>
  Array.from(entries, ({ line }) => `${line}\n`).join('');

/** A `recoded` file must be written afresh, but holds nothing worth setting aside. */
type Condition = 'sound' | 'newer' | 'damaged' | 'recoded' | 'oversized' | 'unreadable';

/** games.jsonl: one finished game a line. It is only ever appended to, unless it needs mending. */
export class HistoryFile {
  private readonly saved = new Map<string, Entry>();
  private readonly unsaved = new Map<string, Entry>();
  private condition: Condition = 'sound';
  private needsSync = false;
  private isRead = false;
  private readonly spare: SpareHistory;
  private reading: Promise<void> | null = null;

  constructor(
    private readonly path: string,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.spare = new SpareHistory(sibling(path, 'last-good'));
  }

  get needsWrite(): boolean {
    return this.condition !== 'sound';
  }

  get isWhole(): boolean {
    return !['newer', 'oversized', 'unreadable'].includes(this.condition);
  }

  /** Oldest first, with the games that the disk has not taken yet. */
  async entries(): Promise<Entry[]> {
    await this.read();
    const waiting = [...this.unsaved].filter(([id]) => !this.saved.has(id));
    const all = [...this.saved.values(), ...waiting.map(([, entry]) => entry)];
    // Restored games are appended out of their order.
    return all.sort((a, b) => a.finishedAtMs - b.finishedAtMs);
  }

  /** The games that the disk has not taken yet. */
  get waiting(): Entry[] {
    return [...this.unsaved.values()];
  }

  has(id: string): boolean {
    return this.saved.has(id) || this.unsaved.has(id);
  }

  /** The file follows at the next write. */
  clear(): void {
    this.saved.clear();
    this.unsaved.clear();
    if (this.condition === 'sound') this.condition = 'recoded';
  }

  add(record: GameRecord): void {
    const entry = entryOf(record, makeLine(record));
    if (!this.unsaved.has(record.game.id)) this.unsaved.set(record.game.id, entry);
  }

  /** Which of these games are among the latest recorded. It costs the same however many there are. */
  endedLately(ids: readonly string[]): Promise<string[]> {
    return endedLately(this.path, ids);
  }

  read(): Promise<void> {
    this.reading ??= this.readAll().then(() => void (this.isRead = true));
    return this.reading;
  }

  async write(): Promise<void> {
    const batch = [...this.unsaved];
    if (!(await this.canAppendUnread(batch.map(([id]) => id)))) {
      if (this.condition === 'unreadable') this.reading = null;
      await this.read();
      await this.mend();
    }

    const fresh = batch.filter(([id]) => !this.saved.has(id));
    if (fresh.length > 0) await this.append(linesOf(fresh.map(([, entry]) => entry)));
    for (const [id, entry] of fresh) this.saved.set(id, entry);
    for (const [id] of batch) this.unsaved.delete(id);
  }

  /** An append survives a kill at once, and a power loss after this. */
  async sync(): Promise<void> {
    if (this.needsSync) {
      this.needsSync = false;
      const file = await fs.open(this.path, 'r+');
      await file.datasync().finally(() => file.close());
    }
    if (this.isRead && this.condition === 'sound')
      await this.spare.catchUp(() => linesOf(this.saved.values()));
  }

  /** A game that ends while a long history is still being read need not wait, if the file ends soundly. */
  private async canAppendUnread(ids: readonly string[]): Promise<boolean> {
    return !this.isRead && ids.length > 0 && (await canAppendUnread(this.path, ids));
  }

  private async readAll(): Promise<void> {
    const bytes = await readLimited(this.path, MAX_HISTORY_BYTES);
    if (typeof bytes === 'string') {
      this.condition = bytes === 'missing' ? 'sound' : bytes;
      return;
    }
    const keep = (record: GameRecord, line: string): void => {
      if (!this.saved.has(record.game.id)) this.saved.set(record.game.id, entryOf(record, line));
    };
    const { damaged, newer } = await readLines(decodeText(bytes), keep);
    if (newer) {
      this.condition = 'newer';
      this.notify({ kind: 'newer', file: basename(this.path) });
    } else if (damaged || bytes.length === 0) {
      this.condition = 'damaged';
      await readLines(await this.spare.read(MAX_HISTORY_BYTES), keep);
    } else {
      this.condition = isUtf8(bytes) ? 'sound' : 'recoded';
      await this.spare.compareWith(this.path);
    }
  }

  private async mend(): Promise<void> {
    if (this.condition === 'sound') return;
    if (this.condition === 'newer') throw new Refusal('newer-file');
    if (this.condition === 'oversized') throw new Refusal('history-full');
    if (this.condition !== 'recoded') {
      const keptAt = await setAside(this.path, this.condition === 'damaged' ? 'copy' : 'move');
      this.condition = 'recoded';
      this.notify({ kind: 'damaged', file: basename(this.path), keptAt });
    }
    await this.rewrite();
    this.condition = 'sound';
  }

  /** With no games there is no file, so an empty file is always a sign of damage. */
  private async rewrite(): Promise<void> {
    const text = linesOf(this.saved.values());
    if (text) this.spare.forget();
    else await this.spare.discard();
    await (text ? writeAtomically(this.path, text) : fs.rm(this.path, { force: true }));
  }

  private async append(text: string): Promise<void> {
    const size = (await fs.stat(this.path).catch(() => null))?.size ?? 0;
    if (size === 0) {
      this.spare.forget();
      return writeAtomically(this.path, text);
    }
    if (size + text.length > MAX_HISTORY_BYTES) throw new Refusal('history-full');

    const file = await fs.open(this.path, 'a+');
    try {
      const { buffer } = await file.read(Buffer.alloc(1), { position: size - 1 });
      await file.appendFile(buffer[0] === NEWLINE ? text : `\n${text}`);
      this.needsSync = true;
      this.spare.follow(text);
    } catch (error) {
      // A full disk may have taken half a line.
      await fs.truncate(this.path, size);
      throw error;
    } finally {
      await file.close();
    }
  }
}
