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
