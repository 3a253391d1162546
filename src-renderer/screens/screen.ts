import type { Seat } from '../../src-shared/games/duel';
import type { Pending } from '../../src-shared/solver/questions';
import type { ScreenIntent } from '../model/intent';
import type { RawPress, TextEdit } from '../model/presses';
import type { ItemView, View } from '../model/view';

export interface Item extends Omit<ItemView, 'adjustable'> {
  /** What fire does. Without it, fire adjusts the value forward. */
  readonly choose?: () => void;
  readonly adjust?: (step: 1 | -1) => void;
  /** What a click on its meter does. */
  readonly setLevel?: (share: number) => void;
  /** Whether a held direction keeps adjusting. */
  readonly slides?: boolean;
}

export type ChoosableItem = Item & Required<Pick<Item, 'choose'>>;

/** Whatever can fill the tube: a view, and a handler for the player's input. */
export interface Screen {
  /** Called again whenever the reactive state that it reads changes. */
  readonly view: () => View;
  readonly handle: (intent: ScreenIntent) => void;
  /** A screen with this is given every key and button, in place of their meanings. */
  readonly takePress?: (press: RawPress) => void;
  /** A screen with this is given the keyboard's characters as text. */
  readonly takeText?: (edit: TextEdit) => void;
  /** What it is waiting to hear from the solver, for as long as it is on the stack. */
  readonly questions?: () => readonly Pending<void>[];
  /** Of two people who take turns, the one whose pad alone may work it. */
  readonly turn?: () => Seat | null;
  /** A code is being hidden, so the drawn keys and stick must not show what is pressed. */
  readonly isVeiled?: boolean;
  /** It stands for work on the player's files, and no game may begin or end until it has left. */
  readonly isWorking?: boolean;
  /** It tells how such work went, and a second launch must not close it unread. */
  readonly isOutcome?: boolean;
  /** It is on top after navigation was asked to close something, even if nothing lay over it. */
  readonly onReturn?: () => void;
  /** It has left the stack, and must stop whatever it started. */
  readonly onLeave?: () => void;
}

export const isBusy = (stack: readonly Screen[]): boolean =>
  stack.some((screen) => screen.isWorking);
