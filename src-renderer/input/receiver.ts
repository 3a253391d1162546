import type { Action, Preferences } from '../../src-shared/profile/settings';
import type { Command, Device, Intent, PadInTurn } from '../model/intent';
import type { RawPress, TextEdit } from '../model/presses';
import type { KeyLegends } from './key-ids';
import type { PadMake } from './pad-buttons';
import type { PadSeating } from './pad-seats';

/** Where the devices send what the player does. */
export interface InputReceiver {
  /** With no `device`, the prompts go on naming the one last used. */
  readonly dispatch: (intent: Intent, device?: Device) => void;
  /** Tried before `dispatch`. True means that a screen used the press, so it must not be dispatched. */
  readonly offerPress: (press: RawPress) => boolean;
  readonly offerText: (edit: TextEdit) => boolean;
}

export interface HeldKey {
  readonly id: string;
  readonly command?: Command;
}

/** Is told what the devices are doing, for the prompts, the drawn keys and the controls page. */
export interface InputMonitor {
  noteInput(device?: Device): void;
  notePad(index: number, layout: string, make: PadMake): void;
  noteNoPads(): void;
  notePadInTurn(pad: PadInTurn): void;
  /** `name` gives words such as "Key Q", in whatever language is in use when they are shown. */
  notePress(name: () => string): void;
  holdKey(code: string, key: HeldKey): void;
  releaseKey(code: string): void;
  releaseAllKeys(): void;
  holdOnPads(actions: readonly Action[]): void;
}

/** What the keyboard and gamepad listeners need from the app. */
export interface InputLink {
  readonly receiver: InputReceiver;
  readonly monitor: InputMonitor;
  readonly bindings: () => Pick<Preferences, 'keys' | 'pads' | 'gamepads'>;
  readonly seating: PadSeating;
  /** The characters that type symbols 1, 2, 3... on the machine in use. */
  readonly symbolKeys: () => string;
  readonly keyLegends: () => KeyLegends;
}
