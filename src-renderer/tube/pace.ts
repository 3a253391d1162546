const SAMPLES = 15;
const POLL_MS = 4;

/** Times the GPU over the first frames after a change, and then costs nothing. */
export class Pace {
  private times: number[] = [];
  private timing = false;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly report: (medianMs: number) => void,
  ) {}

  restart(): void {
    this.times = [];
  }

  /** Call it straight after drawing. */
  sample(): void {
    const { gl, times } = this;
    if (this.timing || times.length >= SAMPLES) return;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    gl.flush();
    this.timing = true;
    const start = performance.now();

    const check = (): void => {
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
        setTimeout(check, POLL_MS);
        return;
      }
      gl.deleteSync(fence);
      this.timing = false;
      if (times.push(performance.now() - start) < SAMPLES || times !== this.times) return;
      this.report(times.toSorted((a, b) => a - b)[SAMPLES >> 1] ?? 0);
    };
    setTimeout(check, POLL_MS);
  }
}
