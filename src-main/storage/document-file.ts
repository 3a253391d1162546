import { basename } from 'node:path';
import type { Flaw, Salvage } from '../../src-shared/profile/flaw';
import { isFields, type Fields } from '../../src-shared/profile/lenient';
import { currentVersion, migrate, type Format } from '../../src-shared/profile/migrations';
import {
  readLimited,
  readWhole,
  SaveRefused,
  setAside,
  sibling,
  unlessMissing,
  writeAtomically,
  type Unread,
} from './files';
import { flawAtStartOf, parseJson } from './json-text';
import type { Notices } from './notices';
import type { Staging } from './staging';
import { decodeText } from './text';

export interface DocumentKind<T> {
  readonly format: Format;
  readonly maxBytes: number;
  readonly empty: T;
  salvage(fields: Fields, fallback: T): Salvage<T>;
  make(value: T): Fields;
  /** Whether it holds games that would be lost if it were overwritten. */
  holdsGames(value: T): boolean;
}

type DocumentCondition = 'sound' | 'newer' | 'damaged' | Unread;

interface DocumentReading<T> extends Salvage<T> {
  readonly condition: DocumentCondition;
  /** Given if it is the last good copy that is unreadable. */
  readonly unreadPath?: string;
}

function parseFields(text: string): Salvage<Fields> {
  const { value, flaw } = parseJson(text);
  if (isFields(value)) return { value, flaw };
  return { value: {}, flaw: flaw ?? flawAtStartOf(text.trimStart(), 1, false) };
}

/** One JSON file, with a last good copy beside it. */
export class DocumentFile<T> {
  /** What the file held when it was last read or written. While it is unreadable, what stands in for that. */
  known: T;
  private condition: DocumentCondition = 'sound';
  private flaw: Flaw | undefined;
  /** Whether the last good copy may hold something that is nowhere else. */
  private mustKeepSpare = false;
  private readonly sparePath: string;

  constructor(
    readonly path: string,
    private readonly kind: DocumentKind<T>,
    private readonly staging: Staging,
    private readonly notices: Notices,
  ) {
    this.sparePath = sibling(path, 'last-good');
    this.known = kind.empty;
  }

  /** Whether to write it soon: to repair it, or to report that it cannot be written. */
  get needsWrite(): boolean {
    return this.condition !== 'sound' || this.staging.isUnsettled(this.path);
  }

  /** Nothing is written to such a file until `readAgain` has got through. */
  get isUnreadable(): boolean {
    return this.condition === 'unreadable';
  }

  async read(): Promise<T> {
    return this.adopt(await this.readWithSpare());
  }

  /** Gives what stood in for an unreadable file, and what it really holds. Throws if it is still unreadable. */
  async readAgain(): Promise<{ assumed: T; found: T }> {
    const reading = await this.readWithSpare();
    if (reading.condition === 'unreadable') throw new SaveRefused('unreadable');
    return { assumed: this.known, found: this.adopt(reading) };
  }

  textOf(value: T): string {
    const fields = { version: currentVersion(this.kind.format), ...this.kind.make(value) };
    return `${JSON.stringify(fields, null, 2)}\n`;
  }

  async write(value: T): Promise<void> {
    if (this.condition === 'newer') throw new SaveRefused('newer-file');
    if (this.isUnreadable) throw new SaveRefused('unreadable');
    const text = this.textOf(value);
    // The next launch would not read it. Only games that the history has refused can fill it so.
    if (Buffer.byteLength(text) > this.kind.maxBytes) throw new SaveRefused('history-full');
    await this.staging.settle(this.path);
    if (this.condition !== 'sound') await this.keepOldFile();
    if (this.mustKeepSpare) await setAside(this.sparePath, 'move').catch(unlessMissing);
    this.mustKeepSpare = false;
    await writeAtomically(this.path, text);
    this.known = value;
    // All is saved by now. A copy that cannot be made waits for the next write.
    await writeAtomically(this.sparePath, text).catch(() => undefined);
  }

  private adopt({ value, condition, flaw, unreadPath = this.path }: DocumentReading<T>): T {
    this.condition = condition;
    this.flaw = flaw;
    this.known = value;
    this.notices.setUnreadable(this.path, this.isUnreadable ? basename(unreadPath) : null);
    if (condition === 'newer') this.notices.add({ kind: 'newer', file: basename(this.path) });
    return value;
  }

  private async keepOldFile(): Promise<void> {
    try {
      const keptAt = await setAside(this.path, this.condition === 'damaged' ? 'copy' : 'move');
      const kind = this.condition === 'oversized' ? 'oversized' : 'damaged';
      this.notices.add({ kind, file: basename(this.path), keptAt, flaw: this.flaw });
    } catch (error) {
      unlessMissing(error);
    }
    this.condition = 'sound';
  }

  /** The last good copy fills in whatever the file does not give. */
  private async readWithSpare(): Promise<DocumentReading<T>> {
    const { empty } = this.kind;
    const source = await this.staging.sourceOf(this.path).catch(() => null);
    const content = source === null ? 'unreadable' : await this.contentOf(source);
    const own = this.decode(content, empty);
    this.mustKeepSpare = false;
    if (own.condition === 'sound' || own.condition === 'newer') return own;

    const spare = this.decode(await this.contentOf(this.sparePath), empty);
    if (own.condition === 'unreadable') return { ...own, value: spare.value };
    if (spare.condition === 'unreadable')
      return { ...own, condition: 'unreadable', unreadPath: this.sparePath };

    const isUnused = own.condition === 'missing' && this.kind.holdsGames(spare.value);
    this.mustKeepSpare = isUnused || !['sound', 'missing'].includes(spare.condition);
    // Deleting the file is how a player starts afresh.
    if (own.condition === 'missing') return { ...own, condition: 'sound' };
    const filledIn = this.decode(content, spare.value);
    return spare.condition === 'newer' ? { ...filledIn, condition: 'newer' } : filledIn;
  }

  private contentOf(path: string): Promise<Salvage<Fields> | Unread> {
    return readLimited(path, this.kind.maxBytes, async () =>
      parseFields(decodeText(await readWhole(path))),
    );
  }

  private decode(content: Salvage<Fields> | Unread, fallback: T): DocumentReading<T> {
    if (content === 'not-a-file')
      return { value: fallback, condition: content, flaw: { kind: content } };
    if (typeof content === 'string') return { value: fallback, condition: content };

    const { fields, newer } = migrate(this.kind.format, content.value);
    const salvaged = this.kind.salvage(fields, fallback);
    const flaw = content.flaw ?? salvaged.flaw;
    return { value: salvaged.value, flaw, condition: newer ? 'newer' : flaw ? 'damaged' : 'sound' };
  }
}
