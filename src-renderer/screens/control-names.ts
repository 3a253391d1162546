// Names keys and buttons as the player has bound them.
import type { Action, Preferences } from '../../src-shared/profile/settings';
import { buttonName, type PadMake } from '../input/button-names';
import { keyName } from '../input/key-ids';
import { keysFor } from '../input/keys';
import { buttonOfAction, STANDARD } from '../input/pad-buttons';
import type { Device } from '../model/intent';
import type { Needs } from './context';

/** The device that was last used, and the bindings in force. */
export interface Controls extends Pick<Preferences, 'keys' | 'pads'> {
  readonly device: Device;
  readonly padLayout: string;
  readonly padMake: PadMake;
}

export function controlsOf({ input, preferences }: Needs<'input' | 'preferences'>): Controls {
  const { keys, pads } = preferences.current;
  const { device, padLayout, padMake } = input;
  return { device, padLayout, padMake, keys, pads };
}

/** Empty if no key does this. */
export function keyFor({ keys }: Controls, action: Action): string {
  const [id] = keysFor(action, keys);
  return id ? keyName(id) : '';
}

/** Empty if no button does this. */
export function buttonFor({ padLayout, padMake, pads }: Controls, action: Action): string {
  if (action === 'fire' && padLayout !== STANDARD) return 'Fire';
  const button = buttonOfAction(padLayout, pads[padLayout], action);
  return button === undefined ? '' : buttonName(padMake, button);
}

/** What plays the row, in a word or two. */
export const fireName = (controls: Controls): string =>
  controls.device === 'pad' ? buttonFor(controls, 'fire') : keyFor(controls, 'fire');

export const digitRange = (symbols: number): string => (symbols < 10 ? `1-${symbols}` : '1-9,0');
