// The Run, as the machines draw it: a building, its safes, and the kit.
import type { LockId } from '../../src-shared/lock-ids';
import type { SafeId, ToolId } from '../../src-shared/run-ids';

/** One of the safes on a floor. */
export interface RoomView {
  /** Null until its door has been chosen. A boss is known from the start. */
  readonly safe: SafeId | null;
  readonly isBoss: boolean;
  readonly locks: readonly LockId[];
  /** `here` is being cracked, or is next. `failed` is where the run ended. */
  readonly state: 'cracked' | 'failed' | 'here' | 'ahead';
  /** The guesses that it took, and its par, as in "4/5". Empty until it has been played. */
  readonly result: string;
  /** The same two figures. An old run's safes have no par. */
  readonly guesses: number;
  readonly par?: number;
}

/** What a door shows of the safe behind it. */
export interface DoorView {
  readonly safe: SafeId;
  readonly isBoss: boolean;
  /** For `data-door`. */
  readonly text: string;
  /** Slots by symbols: "4x6". */
  readonly size: string;
  readonly locks: readonly LockId[];
  /** "Par 5". Empty if it has none. */
  readonly par: string;
  /** The prize in words, such as "Drill" or "+3 guesses", and its tool if it is one. */
  readonly prize: string;
  readonly tool: ToolId | null;
}

/** A page of the Run: before it, between two safes, or after it. */
export interface HeistView {
  readonly scene: 'street' | 'doors' | 'escaped' | 'caught';
  /** The ground floor first. */
  readonly floors: readonly (readonly RoomView[])[];
  /** A few names and numbers, such as the guesses left and the score. */
  readonly figures: readonly (readonly [name: string, value: string])[];
  /** "Grade 2", where the figures have no room for it. */
  readonly grade?: string;
  readonly kit: readonly ToolId[];
  /** Whether few guesses are left. */
  readonly isAlarmed: boolean;
  readonly shownAt: number;
}

export interface CarriedTool {
  readonly tool: ToolId;
  /** `ready` waits to be used, and `working` has just done something by itself. */
  readonly state: 'ready' | 'working' | 'idle' | 'spent';
}

/** The safe that a board belongs to. */
export interface SafeView {
  readonly safe: SafeId;
  readonly isBoss: boolean;
  /** "Par 5". Empty if it has none. */
  readonly par: string;
  readonly kit: readonly CarriedTool[];
  readonly isAlarmed: boolean;
  /** The score before this safe, and with it. They differ once it is cracked. */
  readonly loot: { readonly before: number; readonly after: number };
}
