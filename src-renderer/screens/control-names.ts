// Names keys and buttons as the player has bound them.
import {
  ACTIONS,
  type Action,
  type Bindings,
  type Preferences,
} from '../../src-shared/profile/settings';
import { keyName, type KeyLegends } from '../input/key-ids';
import { keysFor } from '../input/keys';
import { buttonName, buttonOfAction, STANDARD, type PadMake } from '../input/pad-buttons';
import type { Command, Device } from '../model/intent';
import { say } from '../model/say';
import type { Needs } from './context';

/** In characters, on the narrower of the two machines. */
const PROMPT_WIDTH = 30;

/** The device that was last used, and the bindings in force. */
export interface Controls extends Pick<Preferences, 'keys' | 'pads'> {
  readonly device: Device;
  readonly padLayout: string;
  readonly padMake: PadMake;
  readonly keyLegends: KeyLegends;
}

export function controlsOf({ input, preferences }: Needs<'input' | 'preferences'>): Controls {
  const { keys, pads } = preferences.current;
  const { device, padLayout, padMake, keyLegends } = input;
  return { device, padLayout, padMake, keyLegends, keys, pads };
}

/** Empty if no key does this. */
function keyFor(keys: Bindings<string>, command: Command, legends?: KeyLegends): string {
  const [id] = keysFor(command, keys);
  return id ? keyName(id, legends) : '';
}

/** Empty if no button does this. */
export function buttonFor({ padLayout, padMake, pads }: Controls, action: Action): string {
  if (action === 'fire' && padLayout !== STANDARD) return say.pages.presses.fire;
  const button = buttonOfAction(padLayout, pads[padLayout], action);
  return button === undefined ? '' : buttonName(padMake, button);
}

function padControlFor(controls: Controls, command: Command): string {
  const action = ACTIONS.find((each) => each === command);
  const button = action ? buttonFor(controls, action) : '';
  return !button && command === 'menu'
    ? say.pages.presses.holding({ button: buttonFor(controls, 'fire') })
    : button;
}

/** The drawn keys keep their printed meanings, whatever the player has bound. */
function mouseControlFor(command: Command): string {
  if (command === 'menu') return say.pages.presses.rightClick;
  const letter = keyFor({}, command);
  return letter.length === 1 ? say.pages.presses.drawnKey({ letter }) : '';
}

/** What gives this command on the device in use. Empty if nothing does. */
export function controlFor(controls: Controls, command: Command): string {
  switch (controls.device) {
    case 'keyboard':
      return keyFor(controls.keys, command, controls.keyLegends);
    case 'pad':
      return padControlFor(controls, command);
    case 'pointer':
      return mouseControlFor(command);
  }
}

/** "Enter: guess". Empty without a control. */
export const tip = (control: string, effect: string): string => control && `${control}: ${effect}`;

/** Empty if nothing gives the command. */
export const keyTip = (controls: Controls, command: Command, effect: string): string =>
  tip(controlFor(controls, command), effect);

/** The tips side by side, less any that the line has no room for. The way out comes last, and always stays. */
export function tipLine(tips: readonly string[], wayOut = '', width = PROMPT_WIDTH): string {
  const joined = (...parts: string[]): string => parts.filter(Boolean).join('  ');
  const fitting = tips.reduce(
    (line, tip) => (joined(line, tip, wayOut).length <= width ? joined(line, tip) : line),
    '',
  );
  return joined(fitting, wayOut);
}

/** Words on the tube that can be clicked. */
export const targetName = (effect: string): string => `[ ${effect} ]`;

export const digitRange = (symbols: number): string => (symbols < 10 ? `1-${symbols}` : '1-9,0');
