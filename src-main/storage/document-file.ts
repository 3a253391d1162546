import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parse as parseTolerantly, type ParseError } from 'jsonc-parser';
import type { Notice } from '../../src-shared/bridge';
import { isFields, type Fields, type Salvage } from '../../src-shared/profile/lenient';
import { currentVersion, migrate, type Format } from '../../src-shared/profile/migrations';
import {
  readLimited,
  SaveRefused,
  setAside,
  sibling,
  unlessMissing,
  writeAtomically,
} from './files';
import { MAX_DOCUMENT_BYTES } from './limits';
import type { Staging } from './staging';
import { decodeText } from './text';

export interface DocumentKind<T> {
  readonly format: Format;
  readonly empty: T;
  salvage(fields: Fields, fallback: T): Salvage<T>;
  make(value: T): Fields;
  /** Whether it holds games that would be lost if it were overwritten. */
  holdsGames(value: T): boolean;
}

type DocumentCondition = 'sound' | 'missing' | 'newer' | 'damaged' | 'oversized' | 'unreadable';

/** Reads as far as the text makes sense, so a cut-off file gives the fields before the cut. */
function parseFields(bytes: Buffer): Salvage<Fields> {
  const errors: ParseError[] = [];
  try {
    // A number at the very end may be the start of a longer one.
    const text = decodeText(bytes).replace(/(?<=[:,[]\s{0,9})-?\d{1,20}\0*$/, '');
    const value: unknown = parseTolerantly(text, errors, { allowTrailingComma: true });
    if (isFields(value)) return { value, intact: errors.length === 0 };
  } catch {
    // Nested too deeply to be ours.
  }
  return { value: {}, intact: false };
}

/** One JSON file, with a last good copy beside it. */
export class DocumentFile<T> {
  private condition: DocumentCondition = 'sound';
  /** Whether the last good copy may hold something that is nowhere else. */
  private mustKeepSpare = false;
  private readonly sparePath: string;

  constructor(
    readonly path: string,
    private readonly kind: DocumentKind<T>,
    private readonly staging: Staging,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.sparePath = sibling(path, 'last-good');
  }

  /** Whether to write it soon: to repair it, or to report that it cannot be written. */
  get needsWrite(): boolean {
    return this.condition !== 'sound' || this.staging.sourceOf(this.path) !== this.path;
  }

  async read(): Promise<T> {
    const source = this.staging.sourceOf(this.path);
    const { value, condition } = await this.readFrom(source, this.kind.empty);
    // Deleting the file is how a player starts afresh.
    this.condition = condition === 'missing' ? 'sound' : condition;
    if (condition === 'newer') this.notify({ kind: 'newer', file: basename(this.path) });
    if (condition === 'sound' || condition === 'newer') return value;

    const spare = await this.readFrom(this.sparePath, this.kind.empty);
    const isUnused = condition === 'missing' && this.kind.holdsGames(spare.value);
    this.mustKeepSpare = isUnused || !['sound', 'missing'].includes(spare.condition);
    if (condition === 'missing') return value;
    if (spare.condition === 'newer') this.condition = 'newer';
    return (await this.readFrom(source, spare.value)).value;
  }

  textOf(value: T): string {
    const fields = { version: currentVersion(this.kind.format), ...this.kind.make(value) };
    return `${JSON.stringify(fields, null, 2)}\n`;
  }

  async write(value: T): Promise<void> {
    if (this.condition === 'newer') throw new SaveRefused('newer-file');
    await this.staging.settle(this.path);
    if (this.condition !== 'sound') await this.keepOldFile();
    if (this.mustKeepSpare) await setAside(this.sparePath, 'move').catch(unlessMissing);
    this.mustKeepSpare = false;
    const text = this.textOf(value);
    await writeAtomically(this.path, text);
    await writeAtomically(this.sparePath, text);
  }

  private async keepOldFile(): Promise<void> {
    try {
      const keptAt = await setAside(this.path, this.condition === 'damaged' ? 'copy' : 'move');
      const kind = this.condition === 'oversized' ? 'oversized' : 'damaged';
      this.notify({ kind, file: basename(this.path), keptAt });
    } catch (error) {
      unlessMissing(error);
    }
    this.condition = 'sound';
  }

  private async readFrom(
    path: string,
    fallback: T,
  ): Promise<{ value: T; condition: DocumentCondition }> {
    const bytes = await readLimited(path, MAX_DOCUMENT_BYTES, () => readFile(path));
    if (typeof bytes === 'string') return { value: fallback, condition: bytes };

    const parsed = parseFields(bytes);
    const { fields, newer } = migrate(this.kind.format, parsed.value);
    const { value, intact } = this.kind.salvage(fields, fallback);
    if (newer) return { value, condition: 'newer' };
    return { value, condition: parsed.intact && intact ? 'sound' : 'damaged' };
  }
}
