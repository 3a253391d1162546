// Input before it has been given a meaning.
import type { Command, Intent } from './intent';

/** A key or a button as itself, for a screen that is waiting to bind one. */
export type RawPress =
  | { readonly device: 'keyboard'; readonly id: string }
  | {
      readonly device: 'pad';
      readonly layout: string;
      readonly button: number;
      /** The button that last fired on this pad, if any has. */
      readonly fireButton: number | null;
    };

/** A key as typing, for a screen that takes text. */
export type TextEdit =
  /** A digit's key may type something else, such as Czech š or AZERTY's dash, and either may be meant. */
  | { readonly kind: 'character'; readonly character: string; readonly orElse?: string }
  | { readonly kind: 'erase' | 'paste' };

/** A key on a drawn keyboard. */
export interface DrawnKey {
  /** The real key that it stands for: see `keyId`. */
  readonly id: string;
  /** What it means with shift, where that differs. */
  readonly shifted?: Intent;
}

export interface DrawnKeyPress {
  readonly key: DrawnKey;
  readonly isShifted: boolean;
}

/** What is held down on the real devices. It is one live object, so that a press wakes only what reads it. */
export interface HeldInput {
  /** True while a secret is being set. Nothing is then held, and a click moves no drawn control. */
  readonly isVeiled: boolean;
  /** By key id. */
  readonly heldKeys: ReadonlySet<string>;
  readonly heldCommands: ReadonlySet<Command>;
}
