import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { bindScreen } from './bind-screen';
import { controlsScreen } from './controls-screens';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a key is bound, unless it keeps its meaning', () => {
  const context = testContext();
  const controls = visit(context, controlsScreen);
  controls.choose('Keys', 'Erase');
  controls.top().takePress({ device: 'keyboard', id: 'Enter' });
  expect(controls.words()).toContain('Enter keeps its meaning.');
  controls.top().takePress({ device: 'keyboard', id: 'Q' });
  expect([controls.valueOf('Erase'), context.preferences.current.keys]).toEqual([
    'Q',
    { erase: 'Q' },
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

test('waiting for a button ends by itself', () => {
  const controls = visit(testContext(), controlsScreen);
  controls.choose('Pad buttons', 'Home');
  vi.advanceTimersByTime(5000);
  expect(controls.name()).toBe('buttons');
});

test('pads are switched off by the keys, and never by a pad', () => {
  const context = testContext();
  const controls = visit(context, controlsScreen);
  context.input.device = 'pad';
  controls.choose('Gamepads');
  expect(context.preferences.current.gamepads).toBe(true);
  context.input.device = 'keyboard';
  controls.choose('Gamepads');
  expect(context.preferences.current.gamepads).toBe(false);
});

test.each([
  ['fire', 0],
  ['erase', 1],
])('an action with no button to give in exchange cannot take that of %s', (owner, button) => {
  const context = testContext();
  const page = visit(context, () => bindScreen(context, 'pad', 'daily'));
  page.top().takePress({ device: 'pad', layout: 'standard', button, fireButton: 0 });
  expect(page.words()).toContain(`That is your ${owner} button`);
  expect(context.preferences.current.pads).toEqual({});
  page.choose('Back');
});
