// What each key means.
import { symbolOf } from '../../src-shared/engine/code';
import { ACTIONS, type Action, type Bindings } from '../../src-shared/profile/settings';
import { intentOf, type Intent } from '../model/intent';
import type { TextEdit } from '../model/presses';

export type Key = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey'>;

/** These cannot be rebound, so no set of bindings locks the player out. */
const FIXED: Bindings<string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  fire: 'Enter',
  menu: 'Escape',
};
const DEFAULTS: Bindings<string[]> = {
  fire: ['Space'],
  erase: ['Backspace', 'Delete'],
  repeat: ['R'],
  switch: ['F2'],
  coach: ['H'],
};
const LETTERS: Record<string, Intent> = {
  C: { kind: 'default-mode' },
  P: { kind: 'again' },
  X: { kind: 'exit' },
};
const US_SHIFTED_DIGITS = ')!@#$%^&*(';

/** Letters go by what is printed on the key, everything else by where the key is. */
export function keyId({ code, key }: Key): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return code === 'NumpadEnter' ? 'Enter' : code.replace(/^Key/, '');
}

export function isBindable(id: string): boolean {
  const reserved = /^(Digit\d|Numpad\d|Tab|F11|(Shift|Control|Alt|Meta)(Left|Right)|)$/;
  return !reserved.test(id) && !Object.values(FIXED).includes(id);
}

/** The keys that do this action, the player's own first. */
export function keysFor(action: Action, own: Bindings<string>): string[] {
  const chosen = own[action];
  const untaken = (DEFAULTS[action] ?? []).filter((id) => !Object.values(own).includes(id));
  const fixed = FIXED[action] ? [FIXED[action]] : [];
  return chosen && isBindable(chosen) ? [chosen, ...fixed] : [...fixed, ...untaken];
}

export function bindKey(own: Bindings<string>, action: Action, id: string): Bindings<string> {
  const others = Object.entries(own).filter(([, bound]) => bound !== id);
  return { ...Object.fromEntries(others), [action]: id };
}

export function actionOfKey(key: Key, own: Bindings<string>): Action | undefined {
  const id = keyId(key);
  const isId = (bound: string): boolean => bound.toLowerCase() === id.toLowerCase();
  return ACTIONS.find((action) => keysFor(action, own).some(isId));
}

/** The digit at this place on the top row or the keypad, if there is one. */
const digitAt = (code: string): string | undefined => /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];

/** `characters` are the machine's symbols as they can be typed, in order. */
function symbolOfKey({ code, key, shiftKey }: Key, characters: string): number | null {
  const digit = digitAt(code);
  const typed = key.length === 1 ? characters.indexOf(key) + 1 : 0;
  if (digit === undefined) return typed || null;
  // AZERTY's 1 key gives & with no shift, and still means 1.
  const meantCharacter = shiftKey || key === US_SHIFTED_DIGITS[Number(digit)];
  return typed && meantCharacter ? typed : symbolOf(Number(digit));
}

export function intentOfKey(key: Key, own: Bindings<string>, characters: string): Intent {
  const action = actionOfKey(key, own);
  if (action) return intentOf(action);
  const symbol = symbolOfKey(key, characters);
  if (symbol) return { kind: 'symbol', symbol };
  return LETTERS[keyId(key)] ?? { kind: 'other' };
}

/** What a key does to text, if anything. Digits again go by position. */
export function textEditOfKey(key: Key): TextEdit | null {
  const digit = digitAt(key.code);
  const typed = digit ?? (key.key.length === 1 ? key.key : keyId(key));
  if (typed.length === 1) return { kind: 'character', character: typed };
  if (typed === 'Backspace' || typed === 'Delete') return { kind: 'erase' };
  return typed === 'Paste' ? { kind: 'paste' } : null;
}

const SHORT_NAMES: Record<string, string> = { Escape: 'Esc', Backspace: 'Bksp' };

export const keyName = (id: string): string =>
  SHORT_NAMES[id] ?? id.replace(/^(Arrow|Digit)/, '').slice(0, 7);
