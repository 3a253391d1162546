import * as v from 'valibot';
import { KeyedGrading } from '../../src-shared/profile/gradings';
import type { Grading } from '../../src-shared/solver/grading';
import { readLimited, readWhole, writeAtomically } from './files';
import { parseJson } from './json-text';
import { MAX_DOCUMENT_BYTES } from './limits';
import { decodeText } from './text';
import { Writer } from './writer';

/** Raise it whenever the solver would grade a game differently. */
const VERSION = 4;
/** Keeps the file well inside its size limit. */
const MOST_KEPT = 500;
/** Games are graded in quick succession. */
const WRITE_DELAY_MS = 1000;

const Stored = v.object({ version: v.literal(VERSION), gradings: v.array(KeyedGrading) });

/** grades.json. It only saves time, so a fault in it, or in writing it, is nothing to tell the player. */
export class GradingCache {
  private gradings = new Map<string, Grading>();
  private reading: Promise<boolean> | null = null;
  private readonly writer = new Writer(
    () => this.write().catch(() => undefined),
    () => undefined,
  );

  constructor(private readonly path: string) {}

  async all(): Promise<KeyedGrading[]> {
    await this.read();
    return [...this.gradings].slice(-MOST_KEPT);
  }

  async keep([key, grading]: KeyedGrading): Promise<void> {
    await this.read();
    this.gradings.set(key, grading);
    this.writer.request(WRITE_DELAY_MS);
  }

  close(): Promise<void> {
    return this.writer.close();
  }

  /** Says whether the file could be read. If not, the next call tries again. */
  private read(): Promise<boolean> {
    return (this.reading ??= this.readFile());
  }

  private async readFile(): Promise<boolean> {
    const bytes = await readLimited(this.path, MAX_DOCUMENT_BYTES, () => readWhole(this.path));
    if (bytes === 'unreadable') this.reading = null;
    if (typeof bytes === 'string') return bytes !== 'unreadable';
    const stored = v.safeParse(Stored, parseJson(decodeText(bytes)).value);
    if (stored.success) this.gradings = new Map([...stored.output.gradings, ...this.gradings]);
    return true;
  }

  private async write(): Promise<void> {
    if (!(await this.read())) return;
    await writeAtomically(
      this.path,
      JSON.stringify({ version: VERSION, gradings: await this.all() }),
    );
  }
}
