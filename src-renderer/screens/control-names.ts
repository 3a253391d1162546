// Names keys and buttons as the player has bound them.
import type { Action, Preferences } from '../../src-shared/profile/settings';
import { keyName } from '../input/key-ids';
import { keysFor } from '../input/keys';
import { buttonName, buttonsFor, STANDARD } from '../input/pad-buttons';
import type { Device } from '../model/intent';
import type { Needs } from './context';

/** The device that was last used, and the bindings in force. */
export interface Controls extends Pick<Preferences, 'keys' | 'pads'> {
  readonly device: Device;
  readonly padLayout: string;
}

export function controlsOf({ input, preferences }: Needs<'input' | 'preferences'>): Controls {
  const { keys, pads } = preferences.current;
  return { device: input.device, padLayout: input.padLayout, keys, pads };
}

/** Empty if no key does this. */
export function keyFor({ keys }: Controls, action: Action): string {
  const [id] = keysFor(action, keys);
  return id ? keyName(id) : '';
}

/** Empty if no button does this. */
export function buttonFor({ padLayout, pads }: Controls, action: Action): string {
  if (action === 'fire' && padLayout !== STANDARD) return 'Fire';
  const button = buttonsFor(padLayout, pads[padLayout])[action];
  return button === undefined ? '' : buttonName(padLayout, button);
}

/** What plays the row, in a word or two. */
export const fireName = (controls: Controls): string =>
  controls.device === 'pad' ? buttonFor(controls, 'fire') : keyFor(controls, 'fire');

export const digitRange = (symbols: number): string => (symbols < 10 ? `1-${symbols}` : '1-9,0');
