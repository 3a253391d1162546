import type { Action } from '../../src-shared/profile/settings';
import { intentOf, isDirection, type Intent } from '../model/intent';
import { Repeater } from './repeater';

const HOLD_FOR_MENU_MS = 600;
/** Steam Input adds a virtual copy of a pad, its mirror, which repeats each press up to a frame later. */
export const MIRROR_MS = 50;

/** The actions held now, the firmest first, each with the index of a pad that holds it. */
type HeldActions = ReadonlyMap<Action, number>;

/** Turns what all pads hold, poll by poll, into intents. */
export class PadPresses {
  private before: HeldActions = new Map();
  private readonly lastPress = new Map<Action, { pad: number; at: number }>();
  private fireSince: number | null = null;
  private readonly repeater: Repeater;

  constructor(private readonly emit: (intent: Intent) => void) {
    this.repeater = new Repeater(emit);
  }

  /** Forgets what is held without acting on it, as when a pad or the focus goes. */
  cancel(): void {
    this.before = new Map();
    this.fireSince = null;
    this.repeater.release();
  }

  update(held: HeldActions, now: number): void {
    const pressed = [...held].filter(([action, pad]) => this.isNewPress(action, pad, now));
    for (const [action, pad] of pressed) this.lastPress.set(action, { pad, at: now });
    const actions = pressed.map(([action]) => action);
    const wasCentred = ![...this.before.keys()].some(isDirection);
    this.before = held;

    this.steer(held, actions, wasCentred);
    for (const action of actions) {
      if (action === 'fire') this.fireSince = now;
      else if (!isDirection(action)) this.emit(intentOf(action));
    }
    this.fire(held.has('fire'), now);
  }

  private isNewPress(action: Action, pad: number, now: number): boolean {
    const last = this.lastPress.get(action);
    const isMirror = last !== undefined && last.pad !== pad && now - last.at < MIRROR_MS;
    return !this.before.has(action) && !isMirror;
  }

  /** One direction at a time. The other half of a diagonal acts only if it is then held alone. */
  private steer(held: HeldActions, pressed: Action[], wasCentred: boolean): void {
    const current = this.repeater.direction;
    if (current && held.has(current)) return;
    const fresh = pressed.find(isDirection);
    const leftOver = wasCentred ? undefined : [...held.keys()].find(isDirection);
    if (fresh) this.repeater.press(fresh);
    else if (leftOver && current) this.repeater.hold(leftOver);
    else this.repeater.release();
  }

  /** Fire acts on release, so that holding it can mean the menu and nothing else. */
  private fire(isHeld: boolean, now: number): void {
    if (this.fireSince === null) return;
    const isLong = now - this.fireSince >= HOLD_FOR_MENU_MS;
    if (isHeld && !isLong) return;
    this.fireSince = null;
    this.emit({ kind: isHeld ? 'menu' : 'fire' });
  }
}
