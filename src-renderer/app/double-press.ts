import type { Device, ScreenIntent } from '../model/intent';

/** The two halves come within these times. Windows allows a double click 500 ms. */
const DOUBLE_PRESS_MS = 400;
const DOUBLE_CLICK_MS = 600;

/** The intents by which a player takes up whatever the screen offers. */
const isChoice = ({ kind }: ScreenIntent): boolean => kind === 'fire' || kind === 'choose';

interface FirstPress {
  readonly device: Device;
  readonly at: number;
  readonly scene: readonly unknown[];
}

/** Keeps the second half of a double press from whatever the first half brought up. */
export class DoublePressGuard {
  private last: FirstPress | null = null;

  /** `scene` is whatever tells one thing on the tube from the next. */
  admits(intent: ScreenIntent, device: Device, scene: readonly unknown[], now: number): boolean {
    const { last } = this;
    // A click means whatever now lies under the pointer, so any that it can mean is a repeat.
    const isRepeat = device === 'pointer' ? intent.kind !== 'select' : isChoice(intent);
    const withinMs = device === 'pointer' ? DOUBLE_CLICK_MS : DOUBLE_PRESS_MS;
    const isSoon = last?.device === device && now - last.at < withinMs;
    if (isRepeat && isSoon && last.scene.some((part, index) => part !== scene[index])) return false;

    // A click on nothing still wakes the machine.
    const isFirstHalf = isChoice(intent) || (device === 'pointer' && intent.kind === 'other');
    this.last = isFirstHalf ? { device, at: now, scene } : null;
    return true;
  }

  /** The player has done something else in between. */
  forget(): void {
    this.last = null;
  }
}
