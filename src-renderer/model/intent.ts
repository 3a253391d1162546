import type { MenuCommand } from '../../src-shared/bridge';
import { DIRECTIONS, type Action, type Direction } from '../../src-shared/profile/settings';

export type Device = 'keyboard' | 'pad' | 'pointer';

/** What the player means, whichever device said it. */
export type Intent =
  | { readonly kind: 'move'; readonly direction: Direction; readonly repeated?: boolean }
  | { readonly kind: 'symbol'; readonly symbol: number }
  | { readonly kind: Exclude<Action, Direction> }
  | { readonly kind: 'fullscreen' | 'power' | 'reboot' | 'classic' | 'again' | 'exit' }
  | { readonly kind: 'command'; readonly command: MenuCommand }
  /** Pointing at an item, choosing it, or choosing one of its arrows. */
  | { readonly kind: 'select' | 'choose'; readonly index: number }
  | { readonly kind: 'adjust'; readonly index: number; readonly step: 1 | -1 }
  /** Clicking a slot, or only moving the cursor there. */
  | { readonly kind: 'slot' | 'cursor'; readonly slot: number }
  /** A key with no meaning, which still skips a boot. */
  | { readonly kind: 'other' };

export const isDirection = (action: Action): action is Direction =>
  (DIRECTIONS as readonly Action[]).includes(action);

export const intentOf = (action: Action): Intent =>
  isDirection(action) ? { kind: 'move', direction: action } : { kind: action };
