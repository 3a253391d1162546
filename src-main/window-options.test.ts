import { expect, test } from 'vitest';
import { knowsPositions, startsFullscreen, windowOptions } from './window-options';

const LAPTOP = { x: 0, y: 0, width: 1366, height: 740 };
const SECOND = { x: 1366, y: 0, width: 2560, height: 1440 };
const PLACE = { x: 2000, y: 100, width: 1600, height: 1000, maximized: false };

test('a window returns to its monitor, or if that is gone fits the primary one', () => {
  expect(windowOptions(PLACE, [LAPTOP, SECOND], '')).toMatchObject({
    x: 2000,
    y: 100,
    width: 1600,
  });
  const moved = windowOptions(PLACE, [LAPTOP], '');
  expect(moved).toMatchObject({ width: 1366, height: 740 });
  expect(moved).not.toHaveProperty('x');
});

test('fullscreen is never passed, since false would disable the macOS button', () => {
  expect(windowOptions(PLACE, [LAPTOP], '')).not.toHaveProperty('fullscreen');
});

test('positions are not saved under Wayland', () => {
  expect(['wayland', 'x11'].map((type) => knowsPositions({ XDG_SESSION_TYPE: type }))).toEqual([
    false,
    true,
  ]);
});

test.each([
  [{}, false, {}, false],
  [{}, true, {}, true],
  [{ fullscreen: true }, false, {}, true],
  [{}, false, { XDG_CURRENT_DESKTOP: 'gamescope' }, true],
  [{}, false, { SteamDeck: '1', XDG_CURRENT_DESKTOP: 'KDE' }, false],
  [{ windowed: true }, true, { XDG_CURRENT_DESKTOP: 'gamescope' }, false],
])('flags %j, saved %s, in %j: fullscreen is %s', (flags, onDisk, env, expected) => {
  expect(startsFullscreen(flags, onDisk, env)).toBe(expected);
});
