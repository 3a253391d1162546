import { expect, test } from 'vitest';
import { keyName } from './key-ids';
import { bindKey, intentOfKey, isBindable, keysFor } from './keys';

const ATARI = '!#$%&@';
const meaning = (code, key, { shiftKey = false, own = {}, characters = '' } = {}) =>
  intentOfKey({ code, key, shiftKey }, own, characters);
const symbol = (value) => ({ kind: 'symbol', symbol: value });

test('digits go by position, so AZERTY types them without shift', () => {
  expect(meaning('Digit1', '&')).toEqual(symbol(1));
  expect(meaning('Digit1', '&', { characters: ATARI })).toEqual(symbol(1));
  expect(meaning('Digit2', 'é', { characters: ATARI })).toEqual(symbol(2));
  expect(meaning('Numpad4', '4')).toEqual(symbol(4));
  expect(meaning('Digit0', '0')).toEqual(symbol(10));
});

test('the Atari also takes each symbol as its own character', () => {
  const shifted = { shiftKey: true, characters: ATARI };
  expect(meaning('Digit3', '#', shifted)).toEqual(symbol(2));
  expect(meaning('Digit7', '&', shifted)).toEqual(symbol(5));
  expect(meaning('Quote', '@', shifted)).toEqual(symbol(6));
  expect(meaning('Digit3', '#', { shiftKey: true })).toEqual(symbol(3));
});

test('letters go by what is printed, in either case, or by position in other alphabets', () => {
  expect(meaning('KeyO', 'r')).toEqual({ kind: 'repeat' });
  expect(meaning('KeyR', 'P')).toEqual({ kind: 'again' });
  expect(meaning('KeyX', 'ч')).toEqual({ kind: 'exit' });
});

test('a bound key takes over from the default, and from its last action', () => {
  const own = bindKey(bindKey({}, 'erase', 'Q'), 'switch', 'Q');
  expect(own).toEqual({ switch: 'Q' });
  expect(meaning('KeyQ', 'q', { own })).toEqual({ kind: 'switch' });
  expect(meaning('F2', 'F2', { own })).toEqual({ kind: 'other' });
});

test('no binding, even one edited into the file, takes the keys that work the menus', () => {
  expect(['Enter', 'Escape', 'ArrowUp', 'Digit1', 'F11', 'Tab'].filter(isBindable)).toEqual([]);
  const own = { fire: 'ArrowDown', up: 'Enter', erase: 'Escape' };
  expect(meaning('Enter', 'Enter', { own })).toEqual({ kind: 'fire' });
  expect(meaning('ArrowDown', 'ArrowDown', { own })).toEqual({ kind: 'move', direction: 'down' });
  expect(meaning('Escape', 'Escape', { own })).toEqual({ kind: 'menu' });
});

test('a named key means what the system says, wherever it lies', () => {
  expect(meaning('Numpad6', 'ArrowRight')).toEqual({ kind: 'move', direction: 'right' });
  expect(meaning('Numpad0', 'Insert')).toEqual({ kind: 'other' });
  expect(meaning('Numpad5', 'Unidentified')).toEqual({ kind: 'other' });
  expect(meaning('NumpadDecimal', 'Delete')).toEqual({ kind: 'erase' });
  expect(meaning('NumpadEnter', 'Enter')).toEqual({ kind: 'fire' });
  expect(meaning('CapsLock', 'Escape')).toEqual({ kind: 'menu' });
  expect(meaning('Escape', 'CapsLock')).toEqual({ kind: 'other' });
  expect(meaning('KeyJ', 'ArrowDown')).toEqual({ kind: 'move', direction: 'down' });
  expect(meaning('KeyJ', '4')).toEqual(symbol(4));
});

test('punctuation in the place of a letter is not that letter, on a layout that has the letter', () => {
  expect(meaning('KeyP', ';')).toEqual({ kind: 'other' });
  expect(meaning('KeyX', 'ö')).toEqual({ kind: 'other' });
  expect(meaning('KeyW', "'", { own: { up: 'W' } })).toEqual({ kind: 'move', direction: 'up' });
});

test('a key that is bound to something else is no longer named for its default', () => {
  const own = { fire: 'X', repeat: 'p', hint: 'X' };
  const named = ['fire', 'repeat', 'hint', 'again', 'exit'].map((each) => keysFor(each, own));
  expect(named).toEqual([['X', 'Enter'], ['p'], [], [], []]);
});

test("Dvorak's comma still does what it was bound to as W", () => {
  expect(meaning('KeyW', ',', { own: { up: 'W' } })).toEqual({ kind: 'move', direction: 'up' });
});

test('a bound key is named by what the layout prints on it', () => {
  const german = new Map([
    ['Slash', '-'],
    ['Semicolon', 'ö'],
    ['KeyZ', 'y'],
  ]);
  const names = ['Slash', 'Semicolon', 'Z', 'NumpadDivide'].map((id) => keyName(id, german));
  expect(names).toEqual(['-', 'Ö', 'Z', 'Num Div']);
});
