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
