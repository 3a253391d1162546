import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { KeyedGrading } from '../../src-shared/profile/gradings';
import type { Grading } from '../../src-shared/solver/grading';
import { readLimited, writeAtomically } from './files';
import { MAX_DOCUMENT_BYTES } from './limits';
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
  private reading: Promise<Map<string, Grading>> | null = null;
  private readonly writer = new Writer(
    () => this.write().catch(() => undefined),
    () => undefined,
  );

  constructor(private readonly path: string) {}

  async all(): Promise<KeyedGrading[]> {
    return [...(await this.gradings())].slice(-MOST_KEPT);
  }

  async keep([key, grading]: KeyedGrading): Promise<void> {
    (await this.gradings()).set(key, grading);
    this.writer.request(WRITE_DELAY_MS);
  }

  close(): Promise<void> {
    return this.writer.close();
  }

  private gradings(): Promise<Map<string, Grading>> {
    return (this.reading ??= readLimited(this.path, MAX_DOCUMENT_BYTES, async () =>
      v.parse(Stored, JSON.parse(await readFile(this.path, 'utf8'))),
    ).then((stored) => new Map(typeof stored === 'string' ? [] : stored.gradings)));
  }

  private async write(): Promise<void> {
    await writeAtomically(
      this.path,
      JSON.stringify({ version: VERSION, gradings: await this.all() }),
    );
  }
}
