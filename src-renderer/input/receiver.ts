import type { Action, Preferences } from '../../src-shared/profile/settings';
import type { Command, Device, Intent, PadInTurn } from '../model/intent';
import type { RawPress, TextEdit } from '../model/presses';
import type { PadMake } from './button-names';
import type { PadSeating } from './pad-seats';

/** Where the devices send what the player does. */
export interface InputReceiver {
  /** With no device, the one last used is still taken to be in the player's hands. */
  readonly dispatch: (intent: Intent, device?: Device) => void;
  /** These two come first, and say whether the press was taken. If it was, it has no other meaning. */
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
  /** In words, such as "Key Q". */
  notePress(name: string): void;
  holdKey(code: string, key: HeldKey): void;
  releaseKey(code: string): void;
  releaseAllKeys(): void;
  holdOnPads(actions: readonly Action[]): void;
}

/** All that a listener to a device is handed. */
export interface InputLink {
  readonly receiver: InputReceiver;
  readonly monitor: InputMonitor;
  readonly bindings: () => Pick<Preferences, 'keys' | 'pads' | 'gamepads'>;
  readonly seating: PadSeating;
  /** The characters that type symbols 1, 2, 3... on the machine in use. */
  readonly symbolKeys: () => string;
}
