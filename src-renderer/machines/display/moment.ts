/** WCAG limits blinking to five seconds. This leaves time for the afterglow to fade too. */
const BLINK_FOR_MS = 3900;

/**
 * The time since some event. It remembers when the answers it gave will next change, so the
 * picture is painted again exactly then, and never while nothing moves.
 */
export class Stopwatch {
  nextChangeIn = Infinity;

  constructor(private readonly elapsed: number) {}

  past(ms: number): boolean {
    if (this.elapsed >= ms) return true;
    this.nextChangeIn = Math.min(this.nextChangeIn, ms - this.elapsed);
    return false;
  }

  /** How many steps of `every` milliseconds have passed since `from`, up to `most`. */
  steps(from: number, every: number, most: number): number {
    if (!this.past(from)) return 0;
    const count = Math.min(most, Math.floor((this.elapsed - from) / every));
    if (count < most) this.past(from + (count + 1) * every);
    return count;
  }

  /** Alternates, starting and coming to rest on false. */
  blink(every: number): boolean {
    return this.steps(0, every, 2 * Math.floor(BLINK_FOR_MS / every / 2)) % 2 === 1;
  }
}

export interface Moment {
  /** On a page with a loading picture, the time since it began to load. */
  readonly sinceMove: Stopwatch;
  readonly sinceEdit: Stopwatch;
  /** Since the coach's sentence at the view's bookmark was lit. */
  readonly sinceSentence: Stopwatch;
  readonly sinceInput: Stopwatch;
  readonly sincePower: Stopwatch;
  /** Reduced motion: no stripes, flicker or FLASH. */
  readonly calm: boolean;
  readonly highContrast: boolean;
}
