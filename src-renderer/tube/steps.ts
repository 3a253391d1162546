// Lowers the picture's quality when the GPU is slow or lost, and later tries again. Times are in
// milliseconds.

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
