// Times the GPU, lowers the picture's quality when it is slow or lost, and later tries again.
// Times are in milliseconds.

export type Quality = 'full' | 'light' | '2d';

/** A GPU that needs longer than this for a frame steps down. */
const SLOWEST_MS: Record<Quality, number> = { full: 50, light: 120, '2d': Infinity };
const BELOW: Record<Quality, Quality> = { full: 'light', light: '2d', '2d': '2d' };

/** Each failure doubles the wait, so a GPU that never copes is seldom asked. */
const FIRST_WAIT_MS = { slow: 60_000, lost: 3000 };

export class QualityLadder {
  current: Quality = 'full';
  /** The qualities that were given up, the latest last. */
  private readonly above: Quality[] = [];
  private waitMs = { ...FIRST_WAIT_MS };
  private retryAt = Infinity;

  judge(frameMs: number, now: number): void {
    if (frameMs > SLOWEST_MS[this.current]) this.stepDown(BELOW[this.current], 'slow', now);
    else if (this.current === 'full') this.waitMs = { ...FIRST_WAIT_MS };
  }

  /** WebGL has gone. Returns how long it is until the next try. */
  lose(now: number): number {
    return this.stepDown('2d', 'lost', now);
  }

  /** Goes back up one step, if the wait is over. */
  retry(now: number): void {
    if (now < this.retryAt) return;
    this.current = this.above.pop() ?? 'full';
    this.retryAt = this.above.length > 0 ? now + this.waitMs.slow : Infinity;
  }

  private stepDown(step: Quality, cause: keyof typeof FIRST_WAIT_MS, now: number): number {
    const waitMs = this.waitMs[cause];
    this.above.push(this.current);
    this.current = step;
    this.retryAt = now + waitMs;
    this.waitMs[cause] *= 2;
    return waitMs;
  }
}

const SAMPLES = 9;
/** Other work on the GPU can only make a frame look slower, so judge by the third quickest of the nine. */
const THIRD_QUICKEST = 2;
const POLL_MS = 4;
/** One frame may be drawing while the next waits. More would only queue up behind a slow GPU. */
const MOST_IN_FLIGHT = 2;

/** Follows the GPU's progress: whether it can take a frame, and how long its frames take. */
export class GpuTimer {
  private times: number[] = [];
  private inFlight = 0;
  private idleSince = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly report: (frameMs: number) => void,
  ) {}

  get isBehind(): boolean {
    return this.inFlight >= MOST_IN_FLIGHT;
  }

  /** Forgets the frames so far, those still being drawn included. */
  restart(): void {
    this.times = [];
  }

  /** Call it straight after drawing. */
  follow(): void {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    gl.flush();
    this.inFlight++;
    const { times } = this;
    const sentAt = performance.now();
    // The clock stops when the GPU was last seen busy, since a busy page notices the end late.
    let busyAt = sentAt;

    const check = (): void => {
      const askedAt = performance.now();
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
        busyAt = askedAt;
        setTimeout(check, POLL_MS);
        return;
      }
      gl.deleteSync(fence);
      this.inFlight--;
      if (times === this.times) this.record(busyAt - Math.max(sentAt, this.idleSince));
      this.idleSince = busyAt;
    };
    setTimeout(check, POLL_MS);
  }

  private record(ms: number): void {
    // A hidden window's timers run once a second, which says nothing about the GPU.
    if (document.hidden || this.times.push(ms) < SAMPLES) return;
    const frameMs = this.times.toSorted((a, b) => a - b)[THIRD_QUICKEST] ?? 0;
    this.restart();
    this.report(frameMs);
  }
}
