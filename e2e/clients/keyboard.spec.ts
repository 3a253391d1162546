// Playwright's own key presses never pass through a keyboard layout, so these come from the X server.
import { expectDraft, expectRows, expectScreen, expectStatus, SEED } from '../support/test';
import { expect, test } from './support/desktop';

/** X's code for the first key of each row, and the row's keys on a US keyboard. */
const ROWS = { 10: '1234567890-=', 24: 'QWERTYUIOP[]', 38: "ASDFGHJKL;'", 52: 'ZXCVBNM,./' };
const CODES = {
  ...Object.fromEntries(
    Object.entries(ROWS).flatMap(([first, keys]) =>
      Array.from(keys, (key, index) => [key, Number(first) + index]),
    ),
  ),
  ...{ Shift: 50, Ctrl: 37, Alt: 64, AltGr: 108, CapsLock: 66, NumLock: 77, Pad1: 87, Pad6: 85 },
};

/** Keys are named by their places on a US keyboard. Others, such as Return, go by X's names. */
function typist(desktop) {
  const codeOf = (key) => CODES[key] ?? key;
  return (keys) =>
    desktop.press(...keys.split(' ').map((chord) => chord.split('+').map(codeOf).join('+')));
}

/** Where each layout has these characters. Russian has no @ or #, so there they are typed as digits. */
const LAYOUTS = {
  us: { a: 'A', z: 'Z', comma: ',', at: 'Shift+2', hash: 'Shift+3' },
  fr: { a: 'Q', z: 'W', comma: 'M', at: 'AltGr+0', hash: 'AltGr+3' },
  ru: { a: 'A', z: 'Z', comma: ',', at: '6', hash: 'Shift+2' },
  pl: { a: 'A', z: 'Z', comma: ',', at: 'Shift+2', hash: 'Shift+3' },
};

test.afterEach(({ desktop }) => void desktop.run('setxkbmap', 'us'));

async function sitAt(desktop, layout, ...flags) {
  desktop.run('setxkbmap', layout);
  return { cabinet: await desktop.watchGame(...flags), type: typist(desktop) };
}

for (const [layout, places] of Object.entries(LAYOUTS)) {
  test(`${layout}: digits, signs and letters play a game on both machines`, async ({ desktop }) => {
    const { cabinet, type } = await sitAt(desktop, layout, SEED);
    type('1 1 2 2 CapsLock 3 4 BackSpace 3 4 4 CapsLock');
    await expectRows(cabinet, ['1122 2,0', '3344 0,0']);
    type('NumLock Pad6 Pad1 NumLock F');
    await expectDraft(cabinet, '6111');
    type('N 3 N');
    await expect(cabinet.board).toHaveAttribute('data-notes', '12456 12456 12456 12456');
    type('H');
    await expect(cabinet.board).toHaveAttribute('data-hint');
    type(`Escape ${places.a}`);
    await expectScreen(cabinet, 'coach');
    type(`Escape ${places.z}`);
    await expect(cabinet.page.locator('.furniture')).toHaveCount(0);

    type('F2 R');
    await expectDraft(cabinet, '3344');
    type(`${places.at} 1 ${places.hash} ${places.at}`);
    await expectDraft(cabinet, '6126');
    type('Return');
    await expectStatus(cabinet, 'won');
  });

  test(`${layout}: a game code is typed, copied and pasted, and shortcuts work`, async ({
    desktop,
  }) => {
    const { cabinet, type } = await sitAt(desktop, layout);
    const { page } = cabinet;
    type('Escape');
    await cabinet.choose(['Play', 'Game codes']);
    type('2 G 9 8 D E Return');
    await expectScreen(cabinet, 'board');
    type('1 1 2 2 Escape');
    await cabinet.choose(['Play', 'Game codes']);
    await cabinet.choose(['Share this game']);
    await expect(page.getByRole('status')).toContainText('Copied');
    type('Ctrl+V');
    await expect(page.getByRole('dialog')).toContainText('Game code: 2G9-8DE');

    type(`Ctrl+${places.comma}`);
    await expectScreen(cabinet, 'settings');
    type('Alt+Return');
    await page.waitForFunction(() => innerWidth === screen.width);
    type('F11');
    await page.waitForFunction(() => innerWidth < screen.width);
    type('Ctrl+N');
    await expectScreen(cabinet, 'confirm');
  });
}

for (const [layout, presses, initials] of [
  ['es', "' A Shift+' U ;", 'ÁÜÑ'],
  ['fr', 'Q W ;', 'AZM'],
  ['pl', 'AltGr+L AltGr+Z AltGr+Shift+X', 'ŁŻŹ'],
  ['ru', 'Q W E', 'QWE'],
]) {
  test(`${layout}: the initials ${initials} are typed`, async ({ desktop }) => {
    const { cabinet, type } = await sitAt(desktop, layout);
    type('Escape');
    await cabinet.choose(['Duel', 'PL1']);
    await expectScreen(cabinet, 'initials');
    type(presses);
    await expect(cabinet.page.locator('[data-choice=letter-3]')).toContainText(initials[2]);
    await cabinet.choose(['Done']);
    await expect(cabinet.page.locator('[data-choice=player-1]')).toContainText(initials);
  });
}

test('the layout can change in the middle of a game', async ({ desktop }) => {
  const { cabinet, type } = await sitAt(desktop, 'us', SEED);
  type('1 1');
  desktop.run('setxkbmap', 'fr');
  type('2 2 Q');
  await expectScreen(cabinet, 'coach');
  desktop.run('setxkbmap', 'ru');
  type('Escape R');
  await expectDraft(cabinet, '1122');
});

test('a held digit counts once, however often the system repeats it', async ({ desktop }) => {
  const { cabinet, type } = await sitAt(desktop, 'us', SEED);
  await cabinet.page.evaluate(() => {
    window.repeats = 0;
    addEventListener('keydown', ({ repeat }) => (window.repeats += Number(repeat)));
  });
  desktop.run('xdotool', 'keydown', String(CODES[5]));
  await cabinet.page.waitForFunction(() => window.repeats >= 10);
  desktop.run('xdotool', 'keyup', String(CODES[5]));
  type('1');
  await expectDraft(cabinet, '51..');
});
