import type { MenuCommand } from '../../src-shared/bridge';
import { symbolOf } from '../../src-shared/engine/code';
import type { MachineId } from '../../src-shared/machine-ids';
import { ACTIONS, DIRECTIONS, type Direction } from '../../src-shared/profile/settings';
import type { HomeChoice } from './theme';

export type Device = 'keyboard' | 'pad' | 'pointer';

/** Which pad works in a duel's turn: any, only a spare one that has yet to be taken up, or only the player's own. It is `disputed` once another has been tried. */
export type PadInTurn = 'any' | 'spare' | 'own' | 'disputed';

/** For each of a duel's players, the indexes of their pad and its mirror. They overlap if the two share a pad. */
export type PadOwners = readonly [readonly number[], readonly number[]];

/** What a key or a button can stand for: the actions, and five that have a key and no binding. */
const COMMANDS = [...ACTIONS, 'default-mode', 'course', 'again', 'exit', 'scroll'] as const;
export type Command = (typeof COMMANDS)[number];

/** The commands that have a button on the board. */
export type BoardButton =
  'fire' | 'notes' | 'fill' | 'erase' | 'repeat' | 'hold' | 'flag' | 'scroll' | 'hint' | 'aids';

/** What the player means, whichever device said it. */
export type Intent = ScreenIntent | CabinetIntent;

/** These go to the screen that is showing. */
export type ScreenIntent =
  /** A move is `repeated` when it comes from a direction being held. */
  | { readonly kind: 'move'; readonly direction: Direction; readonly repeated?: boolean }
  | { readonly kind: 'symbol'; readonly symbol: number }
  | { readonly kind: 'fire' | 'erase' | 'repeat' | 'menu' }
  /** Asking the coach for a hint, or for the page of other aids. */
  | { readonly kind: 'hint' | 'aids' }
  | {
      readonly kind:
        | 'notes'
        | 'fill'
        | 'hold'
        | 'flag'
        | 'scroll'
        | 'daily'
        | 'default-mode'
        | 'course'
        | 'again'
        | 'exit';
    }
  /** Clicking one of the board's buttons. */
  | { readonly kind: 'button'; readonly button: BoardButton }
  /** Where the dial points, or was let go, as a share of a turn clockwise from the top. Null is at rest. */
  | { readonly kind: 'aim'; readonly turn: number | null }
  | { readonly kind: 'dial'; readonly turn: number }
  /** Clicking a cell of the notes. With no slot, it is the whole code's. */
  | { readonly kind: 'note'; readonly symbol: number; readonly slot?: number }
  /** Pointing at an item, choosing it, or choosing one of its arrows. */
  | { readonly kind: 'select' | 'choose'; readonly index: number }
  | { readonly kind: 'adjust'; readonly index: number; readonly step: 1 | -1 }
  /** Clicking an item's meter, at this share of the way along. */
  | { readonly kind: 'meter'; readonly index: number; readonly share: number }
  /** Clicking a slot, or only moving the cursor there. */
  | { readonly kind: 'slot' | 'cursor'; readonly slot: number }
  /** Clicking the coach's words, to read on or back. */
  | { readonly kind: 'read'; readonly step: 1 | -1 }
  /** Clicking a row: in a review, or to flag it. */
  | { readonly kind: 'row'; readonly index: number }
  /** A key with no meaning, which still skips a boot. */
  | { readonly kind: 'other' };

/** These mean the same whatever is on the tube. */
export type CabinetIntent =
  | { readonly kind: 'fullscreen' | 'power' | 'reboot' | 'switch' | 'mute' | 'layout' | 'close-up' }
  /** A cassette or a disk is put in. */
  | { readonly kind: 'load'; readonly title: HomeChoice }
  | { readonly kind: 'machine'; readonly machine: MachineId }
  | { readonly kind: 'volume'; readonly level: number }
  | { readonly kind: 'command'; readonly command: MenuCommand };

/** The 0 key types the tenth symbol. Where there is none it erases, as on the Spectrum's own keys. */
export const ZERO_KEY_SYMBOL = symbolOf(0);

export const isDirection = (command: Command): command is Direction =>
  (DIRECTIONS as readonly Command[]).includes(command);

export const isCommand = (intent: Intent): intent is Intent & { kind: Command } =>
  COMMANDS.some((command) => command === intent.kind);

export const intentOf = (command: Command): Intent =>
  isDirection(command) ? { kind: 'move', direction: command } : { kind: command };

/** Which way a direction goes along a list. */
export const STEPS: Record<Direction, 1 | -1> = { left: -1, up: -1, right: 1, down: 1 };
