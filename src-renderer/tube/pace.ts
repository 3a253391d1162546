const SAMPLES = 9;
const POLL_MS = 4;
/** One frame may be drawing while the next waits. More would only queue up behind a slow GPU. */
const MOST_IN_FLIGHT = 2;

/** Follows the GPU's progress: whether it can take a frame, and how long its frames take. */
export class Pace {
  private times: number[] = [];
  private inFlight = 0;
  private idleSince = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly report: (medianMs: number) => void,
  ) {}

  get isBehind(): boolean {
    return this.inFlight >= MOST_IN_FLIGHT;
  }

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
    const sentAt = performance.now();

    const check = (): void => {
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
        setTimeout(check, POLL_MS);
        return;
      }
      gl.deleteSync(fence);
      this.inFlight--;
      this.record(performance.now() - Math.max(sentAt, this.idleSince));
      this.idleSince = performance.now();
    };
    setTimeout(check, POLL_MS);
  }

  private record(ms: number): void {
    // A hidden window's timers run once a second, which says nothing about the GPU.
    if (document.hidden || this.times.push(ms) < SAMPLES) return;
    const median = this.times.toSorted((a, b) => a - b)[SAMPLES >> 1] ?? 0;
    this.restart();
    this.report(median);
  }
}
