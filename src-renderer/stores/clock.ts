/** Times a game only while the player can see it. */
export class Clock {
  private bankedMs = 0;
  private since: number | null = null;

  get elapsedMs(): number {
    return Math.round(this.bankedMs + (this.since === null ? 0 : performance.now() - this.since));
  }

  set(elapsedMs: number): void {
    this.bankedMs = elapsedMs;
    if (this.since !== null) this.since = performance.now();
  }

  run(isRunning: boolean): void {
    this.bankedMs = this.elapsedMs;
    this.since = isRunning ? performance.now() : null;
  }
}
