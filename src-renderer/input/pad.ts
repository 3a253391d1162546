import type { Action, Direction } from '../../src-shared/profile/settings';
import { PadAxes } from './pad-axes';
import { layoutOf, makeOf, STANDARD, type PadMake } from './pad-buttons';

/** Browsers also list pedals and motion sensors, which have no button. */
export const connectedPads = (): Gamepad[] =>
  Array.from(navigator.getGamepads()).filter(
    (pad): pad is Gamepad => pad?.connected === true && pad.buttons.length > 0,
  );

export interface PadReading {
  readonly directions: readonly Direction[];
  readonly buttons: readonly number[];
  /** The buttons that went down since the last reading. */
  readonly pressed: readonly number[];
}

/** One connected pad. Anything already held when it is first seen is ignored until let go. */
export class Pad {
  readonly id: string;
  readonly layout: string;
  readonly make: PadMake;
  /** The button that last fired, which on an unmapped stick may be its only one. */
  fireButton: number | null = null;
  private readonly axes = new PadAxes();
  private ignored: (number | Action)[] | null = null;
  private down: readonly number[] = [];

  constructor(snapshot: Gamepad) {
    this.id = snapshot.id;
    this.layout = layoutOf(snapshot);
    this.make = makeOf(snapshot);
  }

  /** Ignores whatever is held at the next reading, until it is let go. */
  forget(): void {
    this.ignored = null;
  }

  /** Ignores a button until it is let go. */
  ignore(button: number): void {
    this.ignored?.push(button);
  }

  read(snapshot: Gamepad): PadReading {
    const directions = this.axes.read(snapshot.axes, this.layout === STANDARD);
    const down = snapshot.buttons.flatMap((button, index) => (button.pressed ? [index] : []));
    const held = [...directions, ...down];
    const ignored = held.filter((input) => this.ignored?.includes(input) ?? true);
    const buttons = down.filter((button) => !ignored.includes(button));
    const pressed = buttons.filter((button) => !this.down.includes(button));
    this.ignored = ignored;
    this.down = down;
    return { directions: directions.filter((way) => !ignored.includes(way)), buttons, pressed };
  }
}
