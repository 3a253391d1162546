// Pads for a sitting. They reach the game through its own polling, so this needs fake timers.
import { vi } from 'vitest';
import { range } from '../../src-shared/numbers';
import { listenToGamepads } from '../input/gamepads';
import { button, dialling, keysForGuess, SHAPES, type PadKey, type PadState } from './pad-shapes';
import type { Sitting } from './sitting';

const POLL_MS = 16;

/** The sockets of a game that has just been launched. */
export class PadSockets {
  readonly pads: (object | null)[] = [null, null, null, null];
  private readonly listeners = new Map<string, () => void>();

  constructor(readonly sitting: Sitting) {
    vi.stubGlobal('navigator', { getGamepads: () => this.pads });
    vi.stubGlobal('addEventListener', (type: string, listener: () => void) =>
      this.listeners.set(type, listener),
    );
    listenToGamepads(sitting.app.inputLink, sitting.app.services.isFocused, () => undefined);
  }

  plugIn(shape: keyof typeof SHAPES = 'standard d-pad', index = 1): PadInHand {
    const pad = new PadInHand(this, SHAPES[shape], index);
    pad.set({});
    this.listeners.get('gamepadconnected')?.();
    return pad;
  }
}

class PadInHand {
  /** Another pad that repeats what this one does a poll later, as Steam's does. */
  mirror: PadInHand | undefined;

  constructor(
    private readonly sockets: PadSockets,
    private readonly shape: (typeof SHAPES)[keyof typeof SHAPES],
    private readonly index: number,
  ) {}

  set({ axes = {}, buttons = [] }: PadState): void {
    const { index, shape } = this;
    this.sockets.pads[index] = {
      index,
      id: `Test pad with ${shape.rest.length} axes`,
      connected: true,
      mapping: shape.mapping,
      axes: Object.assign([...shape.rest], axes),
      buttons: range(17).map((number) => ({ pressed: buttons.includes(number) })),
    };
  }

  /** Holds it for `ms`, lets go, and waits out every guard against a stray press. */
  private async push(state: PadState, ms = 3 * POLL_MS): Promise<void> {
    const { sitting } = this.sockets;
    for (const [next, lasting] of [
      [state, ms],
      [{}, 800],
    ] as const) {
      this.set(next);
      await sitting.pause(POLL_MS);
      this.mirror?.set(next);
      await sitting.pause(lasting);
    }
  }

  /** A number is that of a button. */
  async press(...keys: (PadKey | number)[]): Promise<void> {
    for (const key of keys)
      await this.push(typeof key === 'number' ? button(key) : this.shape[key]);
  }

  holdFire(): Promise<void> {
    return this.push(this.shape.Enter, 1200);
  }

  guess(digits: string): Promise<void> {
    return this.press(...keysForGuess(digits));
  }

  async dial(code: readonly number[]): Promise<void> {
    for (const symbol of code)
      await this.push(dialling(symbol, this.sockets.sitting.board.rules.symbols));
    await this.press('Enter');
  }

  /** Walks to each item in turn, and fires. */
  async choose(...labels: string[]): Promise<void> {
    const { sitting } = this.sockets;
    for (const label of labels) {
      const { view } = sitting;
      if (view.kind !== 'page' && view.kind !== 'board') throw new Error('The machine is not on.');
      const steps = sitting.indexOf(label) - view.selected;
      const [back, on] =
        view.kind === 'board'
          ? (['ArrowLeft', 'ArrowRight'] as const)
          : (['ArrowUp', 'ArrowDown'] as const);
      await this.press(...Array<PadKey>(Math.abs(steps)).fill(steps > 0 ? on : back), 'Enter');
    }
  }
}
