import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Sitting } from '../testing/sitting';
import { listenToKeyboard } from './keyboard';

let sitting;
let listeners;
beforeEach(async () => {
  vi.useFakeTimers();
  listeners = {};
  vi.stubGlobal('addEventListener', (type, listener) => (listeners[type] = listener));
  sitting = await new Sitting().launch();
  listenToKeyboard(sitting.app.inputLink);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const keyDown = (key, code = key, modifiers = {}) =>
  listeners.keydown({
    key,
    code,
    ...modifiers,
    preventDefault() {},
    getModifierState: () => false,
  });

test('an arrow stops repeating when Cmd goes down, since macOS will not tell of its release', async () => {
  keyDown('ArrowUp');
  await sitting.pause(400);
  expect(sitting.draft).toBe('2...');
  keyDown('Meta', 'MetaLeft', { metaKey: true });
  await sitting.pause(300);
  expect([sitting.draft, sitting.app.stores.input.heldKeys.size]).toEqual(['2...', 0]);
});

test.each([
  ['Czech', 'š', 'Digit3', {}, 'Š'],
  ['Czech with shift', '3', 'Digit3', { shiftKey: true }, '3'],
  ['Czech, beside the letters', 'ů', 'Semicolon', {}, 'Ů'],
  ['French', 'é', 'Digit2', {}, 'É'],
  ['French with Caps Lock', 'É', 'Digit2', {}, 'É'],
  ['French, for its dash', '-', 'Digit6', {}, '-'],
  ['French, for a digit', '&', 'Digit1', {}, '1'],
  ['German', 'ß', 'Minus', {}, 'ẞ'],
  ['Danish', 'æ', 'Semicolon', {}, 'Æ'],
  ['Polish on a Mac', 'ł', 'KeyL', { altKey: true }, 'Ł'],
  ['Polish on Windows', 'ż', 'KeyZ', { ctrlKey: true, altKey: true }, 'Ż'],
  ['Russian', 'ф', 'KeyA', {}, 'A'],
  ['Thai', 'ภ', 'Digit4', {}, '4'],
])('an initial is what the key types: %s', async (_, key, code, modifiers, initial) => {
  await sitting.menu('Duel', 'PL1');
  keyDown(key, code, modifiers);
  await sitting.choose('Done', 'Start');
  await sitting.launch();
  expect(sitting.saved.game.terms.initials).toEqual([`${initial}L1`, 'PL2']);
});

const SHIFT = { shiftKey: true };
const letter = (key, modifiers) => [key, `Key${key.toUpperCase()}`, modifiers];
const SPAIN = { Quote: "'", BracketLeft: '`' };

test.each([
  ['Spanish ´ a', SPAIN, [['Dead', 'Quote'], letter('a')], 'ÁL1'],
  ['Spanish ¨ u', SPAIN, [['Dead', 'Quote', SHIFT], letter('u')], 'ÜL1'],
  ['Spanish ` a', SPAIN, [['Dead', 'BracketLeft'], letter('a')], 'ÀL1'],
  [
    'with shift between',
    SPAIN,
    [['Dead', 'Quote'], ['Shift', 'ShiftLeft'], letter('E', SHIFT)],
    'ÉL1',
  ],
  ['for one letter only', SPAIN, [['Dead', 'Quote'], letter('o'), letter('o')], 'ÓO1'],
  ['on a letter that takes none', SPAIN, [['Dead', 'Quote'], letter('b'), letter('a')], 'BA1'],
  [
    'already put on by the system',
    SPAIN,
    [
      ['Dead', 'Quote'],
      ['ü', 'KeyU'],
    ],
    'ÜL1',
  ],
  ['Latin American ´ i', { BracketLeft: "'" }, [['Dead', 'BracketLeft'], letter('i')], 'ÍL1'],
  [
    'just after a change of layout',
    { BracketLeft: '[' },
    [['Dead', 'BracketLeft'], letter('i')],
    'ÍL1',
  ],
  ['US International ~ n', { Backquote: '`' }, [['Dead', 'Backquote', SHIFT], letter('n')], 'ÑL1'],
  ['that is not known', {}, [['Dead', 'Slash'], letter('a')], 'AL1'],
])('a dead key gives an initial its accent: %s', async (_, legends, presses, initials) => {
  listenToKeyboard({
    ...sitting.app.inputLink,
    keyLegends: () => new Map(Object.entries(legends)),
  });
  await sitting.menu('Duel', 'PL1');
  for (const press of presses) keyDown(...press);
  await sitting.choose('Done', 'Start');
  expect(sitting.saved.game.terms.initials).toEqual([initials, 'PL2']);
});

test('a dead key leaves the commands as they are', async () => {
  keyDown('Dead', 'Quote');
  keyDown(...letter('a'));
  expect(sitting.screen).toBe('coach');
});
