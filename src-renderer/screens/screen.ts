import type { Seat } from '../../src-shared/engine/duel';
import type { ScreenIntent } from '../model/intent';
import type { RawPress, TextEdit } from '../model/presses';
import type { View } from '../model/view';

/** Whatever can fill the tube: a view, and a handler for the player's input. */
export interface Screen {
  /** Called again whenever the reactive state that it reads changes. */
  readonly view: () => View;
  readonly handle: (intent: ScreenIntent) => void;
  /** A screen with this is given every key and button, in place of their meanings. */
  readonly takePress?: (press: RawPress) => void;
  /** A screen with this is given the keyboard's characters as text. */
  readonly takeText?: (edit: TextEdit) => void;
  /** In a duel between two people, the one whose pad alone may work it. */
  readonly turn?: () => Seat | null;
  /** It stands for work on the player's files, and no game may begin or end until it has left. */
  readonly isWorking?: boolean;
  /** It is on top after navigation was asked to close something, even if nothing lay over it. */
  readonly onReturn?: () => void;
  /** It has left the stack, and must stop whatever it started. */
  readonly onLeave?: () => void;
}

export const isBusy = (stack: readonly Screen[]): boolean =>
  stack.some((screen) => screen.isWorking);
