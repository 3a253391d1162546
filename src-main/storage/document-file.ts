import { basename } from 'node:path';
import { parse as parseTolerantly, type ParseError } from 'jsonc-parser';
import type { Notice } from '../../src-shared/bridge';
import { isFields, type Fields, type Salvage } from '../../src-shared/profile/lenient';
import { currentVersion, migrate, type Format } from '../../src-shared/profile/migrations';
import { isMissing, readLimited, Refusal, setAside, sibling, writeAtomically } from './files';
import { decodeText } from './text';

export const MAX_DOCUMENT_BYTES = 1_000_000;

export interface DocumentKind<T> {
  readonly format: Format;
  readonly empty: T;
  salvage(fields: Fields, fallback: T): Salvage<T>;
  make(value: T): Fields;
}

type Condition = 'sound' | 'newer' | 'damaged' | 'oversized' | 'unreadable';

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
  private condition: Condition = 'sound';
  private readonly sparePath: string;

  constructor(
    private readonly path: string,
    private readonly kind: DocumentKind<T>,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.sparePath = sibling(path, 'last-good');
  }

  /** Whether the file needs a write to mend it, or to find out that it cannot take one. */
  get needsWrite(): boolean {
    return this.condition !== 'sound';
  }

  async read(): Promise<T> {
    const { value, condition } = await this.readFrom(this.path, this.kind.empty);
    this.condition = condition;
    if (condition === 'newer') this.notify({ kind: 'newer', file: basename(this.path) });
    if (condition === 'sound' || condition === 'newer') return value;

    const spare = await this.readFrom(this.sparePath, this.kind.empty);
    if (spare.condition === 'newer') this.condition = 'newer';
    return (await this.readFrom(this.path, spare.value)).value;
  }

  async write(value: T): Promise<void> {
    if (this.condition === 'newer') throw new Refusal('newer-file');
    if (this.condition !== 'sound') await this.keepOldFile();
    const fields = { version: currentVersion(this.kind.format), ...this.kind.make(value) };
    const text = `${JSON.stringify(fields, null, 2)}\n`;
    await writeAtomically(this.path, text);
    await writeAtomically(this.sparePath, text);
  }

  private async keepOldFile(): Promise<void> {
    try {
      const keptAt = await setAside(this.path, this.condition === 'damaged' ? 'copy' : 'move');
      const kind = this.condition === 'oversized' ? 'oversized' : 'damaged';
      this.notify({ kind, file: basename(this.path), keptAt });
    } catch (error) {
      if (!isMissing(error)) throw error;
    }
    this.condition = 'sound';
  }

  private async readFrom(path: string, fallback: T): Promise<{ value: T; condition: Condition }> {
    const bytes = await readLimited(path, MAX_DOCUMENT_BYTES);
    if (bytes === 'missing') return { value: fallback, condition: 'sound' };
    if (typeof bytes === 'string') return { value: fallback, condition: bytes };

    const parsed = parseFields(bytes);
    const { fields, newer } = migrate(this.kind.format, parsed.value);
    const { value, intact } = this.kind.salvage(fields, fallback);
    if (newer) return { value, condition: 'newer' };
    return { value, condition: parsed.intact && intact ? 'sound' : 'damaged' };
  }
}
