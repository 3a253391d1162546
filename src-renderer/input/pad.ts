import type { Action, Direction } from '../../src-shared/profile/settings';
import { PadAxes } from './pad-axes';
import { layoutOf, STANDARD } from './pad-buttons';

export const connectedPads = (): Gamepad[] =>
  Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => Boolean(pad?.connected));

export interface PadReading {
  readonly directions: readonly Direction[];
  readonly buttons: readonly number[];
  /** The buttons that went down since the last reading. */
  readonly pressed: readonly number[];
}

/** One connected pad. What it holds when first seen is no press, and is ignored until let go. */
export class Pad {
  readonly layout: string;
  /** The button that last fired, which on an unmapped stick may be its only one. */
  fireButton: number | null = null;
  private readonly axes = new PadAxes();
  private stale: (number | Action)[] | null = null;
  private down: readonly number[] = [];

  constructor(snapshot: Gamepad) {
    this.layout = layoutOf(snapshot);
  }

  /** Makes the next reading a first one again. */
  forget(): void {
    this.stale = null;
  }

  /** Ignores a button until it is let go. */
  spend(button: number): void {
    this.stale?.push(button);
  }

  read(snapshot: Gamepad): PadReading {
    const directions = this.axes.read(snapshot.axes, this.layout === STANDARD);
    const down = snapshot.buttons.flatMap((button, index) => (button.pressed ? [index] : []));
    const held = [...directions, ...down];
    const stale = held.filter((input) => this.stale?.includes(input) ?? true);
    const buttons = down.filter((button) => !stale.includes(button));
    const pressed = buttons.filter((button) => !this.down.includes(button));
    this.stale = stale;
    this.down = down;
    return { directions: directions.filter((way) => !stale.includes(way)), buttons, pressed };
  }
}
