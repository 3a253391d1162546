// Playwright's own key presses never pass through a keyboard layout, so these come from the X server.
import { execFileSync } from 'node:child_process';
import { privateDisplays } from '../build/setup/display';
import { outputOf } from '../build/setup/commands';
import { expect, expectScreen, test } from './support/test';

/** X's codes for the keys, by their US names. */
const KEYS = { A: 38, U: 30, L: 46, X: 53, Z: 52, Quote: 48, Semicolon: 47, AltGr: 108, Shift: 50 };
const chord = (keys) =>
  keys
    .split('+')
    .map((key) => KEYS[key])
    .join('+');

// The layout of a display that someone is using is not for a test to change.
test.skip(!privateDisplays().includes(process.env.DISPLAY), 'It needs a display of its own.');
test.skip(() => !outputOf('xdotool', ['version']), 'It needs xdotool.');
test.afterEach(() => void execFileSync('setxkbmap', ['us']));

for (const [layout, presses, initials] of [
  ['es', 'Quote A Shift+Quote U Semicolon', 'ÁÜÑ'],
  ['pl', 'AltGr+L AltGr+Z AltGr+Shift+X', 'ŁŻŹ'],
]) {
  test(`the ${layout} layout types the initials ${initials}`, async ({ launch }) => {
    execFileSync('setxkbmap', [layout]);
    const cabinet = await (await launch()).ready();
    await cabinet.press('Escape');
    await cabinet.choose(['Duel', 'PL1']);
    await expectScreen(cabinet, 'initials');
    execFileSync('xdotool', ['key', '--delay', '80', ...presses.split(' ').map(chord)]);
    await expect(cabinet.page.locator('[data-choice=letter-3]')).toContainText(initials[2]);
    await cabinet.choose(['Done']);
    await expect(cabinet.page.locator('[data-choice=player-1]')).toContainText(initials);
  });
}
