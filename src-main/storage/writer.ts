import type { SaveProblem } from '../../src-shared/bridge';
import { problemOf } from './files';

const RETRY_MS = 2000;

/** Runs one write at a time, merges requests that wait, and tries again until the disk takes it. */
export class Writer {
  problem: SaveProblem | null = null;
  private wanted = false;
  private isQueued = false;
  private closed = false;
  private queue: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly write: () => Promise<void>,
    private readonly onProblemChange: () => void,
  ) {}

  request(delayMs = 0): void {
    this.wanted = true;
    if (delayMs === 0) void this.flush();
    else this.flushAfter(delayMs);
  }

  /** Resolves once every requested write has been tried. It never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isQueued) this.queue = this.queue.then(() => this.attempt());
    this.isQueued = true;
    return this.queue;
  }

  /** A write that is known to fail can take a second to do so, and nothing is gained by waiting for it. */
  async flushUnlessFailing(): Promise<void> {
    if (!this.problem) await this.flush();
  }

  /** Runs a task once the writes asked for have been tried. Later ones wait until it ends. */
  holdFor<T>(task: () => Promise<T>): Promise<T> {
    const result = this.flush().then(task);
    this.queue = result.then(
      () => undefined,
      () => undefined,
    );
    this.isQueued = false;
    return result;
  }

  close(): Promise<void> {
    this.closed = true;
    return this.flush();
  }

  private flushAfter(delayMs: number): void {
    if (!this.closed) this.timer ??= setTimeout(() => void this.flush(), delayMs);
  }

  private async attempt(): Promise<void> {
    this.isQueued = false;
    if (!this.wanted) return;
    this.wanted = false;
    const problem = await this.write().then(() => null, problemOf);
    if (problem) {
      this.wanted = true;
      this.flushAfter(RETRY_MS);
    }
    if (problem === this.problem) return;
    this.problem = problem;
    this.onProblemChange();
  }
}
