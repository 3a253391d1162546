import type { Direction } from '../../src-shared/profile/settings';
import type { Intent } from '../model/intent';

const REPEAT_PAUSE_MS = 350;
/** The repeat rate of the original GozMind. */
const REPEAT_EVERY_MS = 100;

/** Repeats a move while a direction is held. */
export class Repeater {
  direction: Direction | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly emit: (intent: Intent) => void) {}

  press(direction: Direction): void {
    this.hold(direction);
    this.emit({ kind: 'move', direction });
  }

  /** Like `press`, but nothing happens until the pause is over. */
  hold(direction: Direction): void {
    this.release();
    this.direction = direction;
    const repeat = (): void => {
      this.timer = setTimeout(repeat, REPEAT_EVERY_MS);
      this.emit({ kind: 'move', direction, repeated: true });
    };
    this.timer = setTimeout(repeat, REPEAT_PAUSE_MS);
  }

  release(): void {
    clearTimeout(this.timer);
    this.direction = null;
  }
}
