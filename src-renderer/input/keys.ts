// What each key means. One table decides what a press does, and which key a prompt names.
import { useMemoize } from '@vueuse/core';
import { symbolOf } from '../../src-shared/engine/code';
import { ACTIONS, type Action, type Bindings } from '../../src-shared/profile/settings';
import { intentOf, type Command, type Intent } from '../model/intent';
import type { TextEdit } from '../model/presses';
import { digitOfKey, keyId, type PressedKey } from './key-ids';

type KeyTable = readonly (readonly [id: string, command: Command])[];

/** These cannot be rebound, so no set of bindings locks the player out. */
const FIXED: KeyTable = [
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Enter', 'fire'],
  ['Escape', 'menu'],
];
const DEFAULTS: KeyTable = [
  ['Space', 'fire'],
  ['Backspace', 'erase'],
  ['Delete', 'erase'],
  ['R', 'repeat'],
  ['F2', 'switch'],
  ['H', 'hint'],
  ['A', 'aids'],
  ['N', 'notes'],
  ['F', 'fill'],
  ['K', 'hold'],
  ['Q', 'flag'],
  ['D', 'daily'],
  ['L', 'course'],
  ['V', 'layout'],
  ['Z', 'close-up'],
  ['PageUp', 'scroll'],
  ['PageDown', 'scroll'],
  ['C', 'default-mode'],
  ['P', 'again'],
  ['X', 'exit'],
];
const US_SHIFTED_DIGITS = ')!@#$%^&*(';

/** Ignores case, since players may edit the settings file. */
const isSameKey = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function isBindable(id: string): boolean {
  const reserved = /^(Digit\d|Numpad\d|Tab|F11|(Shift|Control|Alt|Meta)(Left|Right)|)$/i;
  return !reserved.test(id) && !FIXED.some(([fixed]) => isSameKey(fixed, id));
}

/** Each key once. The player's own come first, and replace their actions' defaults. */
function buildKeyTable(own: Bindings<string>): KeyTable {
  const chosen = ACTIONS.flatMap((action): KeyTable => {
    const id = own[action];
    return id && isBindable(id) ? [[id, action]] : [];
  });
  const kept = DEFAULTS.filter(([, command]) => !chosen.some(([, action]) => action === command));
  return [...chosen, ...FIXED, ...kept].filter(
    ([id], index, all) => all.findIndex(([other]) => isSameKey(other, id)) === index,
  );
}

/** The prompts and the card ask a dozen times for each key pressed, and bindings seldom change. */
const keyTable = useMemoize(buildKeyTable);

export const keysFor = (command: Command, own: Bindings<string>): string[] =>
  keyTable(own)
    .filter(([, meaning]) => meaning === command)
    .map(([id]) => id);

export function commandOfKey(key: PressedKey, own: Bindings<string>): Command | undefined {
  const pressed = keyId(key);
  const table = keyTable(own);
  // Settings before version 3 saved a punctuation key in a letter's place as that letter.
  const asOnceSaved = pressed.replace(/^Key/, '');
  const found =
    table.find(([id]) => isSameKey(id, pressed)) ??
    table.find(([id]) => id === asOnceSaved && Object.values(own).includes(id));
  return found?.[1];
}

export function bindKey(own: Bindings<string>, action: Action, id: string): Bindings<string> {
  const others = Object.entries(own).filter(([, bound]) => !isSameKey(bound, id));
  return { ...Object.fromEntries(others), [action]: id };
}

/** Whether a top-row key was pressed for its sign. AZERTY's 1 key gives & with no shift, and still means 1. */
const isMeantAsSign = ({ key, shiftKey }: PressedKey, digit: string): boolean =>
  shiftKey || key === US_SHIFTED_DIGITS[Number(digit)];

/** `characters` are the machine's symbols as they can be typed, in order. */
function symbolOfKey(pressed: PressedKey, characters: string): number | null {
  const { key } = pressed;
  const digit = digitOfKey(pressed);
  const typed = key.length === 1 ? characters.indexOf(key) + 1 : 0;
  if (digit === undefined) return typed || null;
  return typed && isMeantAsSign(pressed, digit) ? typed : symbolOf(Number(digit));
}

export function intentOfKey(key: PressedKey, own: Bindings<string>, characters: string): Intent {
  const command = commandOfKey(key, own);
  if (command) return intentOf(command);
  const symbol = symbolOfKey(key, characters);
  return symbol ? { kind: 'symbol', symbol } : { kind: 'other' };
}

/** What a key does to text, if anything. */
export function textEditOfKey(pressed: PressedKey): TextEdit | null {
  const { key, shiftKey } = pressed;
  const id = keyId(pressed);
  if (id === 'Backspace' || id === 'Delete') return { kind: 'erase' };
  if (id === 'Paste' || (id === 'Insert' && shiftKey)) return { kind: 'paste' };

  const digit = digitOfKey(pressed);
  if (digit && !isMeantAsSign(pressed, digit))
    return { kind: 'character', character: digit, orElse: key };
  const character = id.length === 1 ? id : key;
  return character.length === 1 ? { kind: 'character', character } : null;
}
