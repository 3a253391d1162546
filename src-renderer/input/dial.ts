// The right stick as a dial: push it towards a symbol, turn it if need be, and let go.
import { wrap } from '../../src-shared/numbers';
import type { Point } from '../model/framebuffer';
import type { Intent } from '../model/intent';
import { STANDARD } from './pad-buttons';

/** How far the stick is pushed, from 0 to 1. A released stick bounces back, but never as far as `AIMS`. */
const AIMS = 0.7;
const RESTS = 0.45;
/** Rounding the angle hides the trembling of a thumb. */
const STEPS_IN_A_TURN = 120;

export const CENTRED: Point = { x: 0, y: 0 };

export const pushOf = ({ x, y }: Point): number => Math.hypot(x, y);

export const isAiming = (stick: Point): boolean => pushOf(stick) > AIMS;

/** Only the standard mapping says which axes are the right stick. */
export function rightStickOf({ mapping, axes }: Pick<Gamepad, 'mapping' | 'axes'>): Point {
  const [, , x = 0, y = 0] = axes;
  return mapping === STANDARD ? { x, y } : CENTRED;
}

/** Turns the stick's place, poll by poll, into intents. */
export class Dial {
  private turn: number | null = null;
  /** A stick that is already pushed when first seen is ignored until it is let go. */
  private hasRested = false;

  constructor(private readonly emit: (intent: Intent) => void) {}

  /** Forgets the gesture without acting on it, as when a pad or the focus goes. */
  cancel(): void {
    this.hasRested = false;
    this.aim(null);
  }

  update(stick: Point): void {
    if (pushOf(stick) < RESTS) {
      this.letGo();
    } else if (isAiming(stick) && this.hasRested) {
      const steps = Math.round((Math.atan2(stick.x, -stick.y) / (2 * Math.PI)) * STEPS_IN_A_TURN);
      this.aim(wrap(steps, STEPS_IN_A_TURN) / STEPS_IN_A_TURN);
    }
  }

  private aim(turn: number | null): void {
    if (turn === this.turn) return;
    this.turn = turn;
    this.emit({ kind: 'aim', turn });
  }

  private letGo(): void {
    const { turn } = this;
    this.hasRested = true;
    if (turn === null) return;
    this.turn = null;
    this.emit({ kind: 'dial', turn });
  }
}
