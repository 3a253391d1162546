import * as fs from 'node:fs/promises';
import { readLimited, writeAtomically } from './files';
import { decodeText } from './text';

const sizeOf = async (path: string): Promise<number | undefined> =>
  (await fs.stat(path).catch(() => null))?.size;

/** The history's last good copy. It follows by appends, and is written whole only when it has fallen out of step. */
export class SpareHistory {
  /** What it lacks, or null if that is not known. */
  private backlog: string | null = null;

  constructor(private readonly path: string) {}

  async read(maxBytes: number): Promise<string> {
    const bytes = await readLimited(this.path, maxBytes);
    return typeof bytes === 'string' ? '' : decodeText(bytes);
  }

  async compareWith(original: string): Promise<void> {
    this.backlog = (await sizeOf(this.path)) === (await sizeOf(original)) ? '' : null;
  }

  follow(appended: string): void {
    if (this.backlog !== null) this.backlog += appended;
  }

  forget(): void {
    this.backlog = null;
  }

  async discard(): Promise<void> {
    this.forget();
    await fs.rm(this.path, { force: true });
  }

  /** The history itself is safe by now, so a failure here only waits for the next time. */
  async catchUp(wholeText: () => string): Promise<void> {
    const { backlog } = this;
    const text = backlog ?? wholeText();
    if (text === '') return;
    this.backlog = '';
    const writing =
      backlog === null ? writeAtomically(this.path, text) : fs.appendFile(this.path, text);
    await writing.catch(() => this.forget());
  }
}
