import { FakePad } from './support/pads';
import {
  expect,
  expectDraft,
  expectRows,
  expectScreen,
  expectStatus,
  pressUntil,
  savedSettings,
  SECRET,
  SEED,
  test,
} from './support/test';

// The other shapes are played with no window, in by-pad.test.ts.
test('a fullscreen game, a setting and quitting with only an arcade stick', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED, '--machine=atari');
  const pad = await FakePad.connect(cabinet, 'arcade stick on a hat');
  await pad.openMenu();
  await cabinet.choose(['Settings', 'Fullscreen'], pad.press);
  // On macOS the window takes a second to get there, and the setting follows it.
  await expect.poll(() => savedSettings(profile).fullscreen).toBe(true);
  expect(await cabinet.isFullscreen()).toBe(true);
  await cabinet.choose(['Volume', 'Back', 'Play', 'Classic'], pad.press);

  await pad.guess('1122');
  await pad.guess(SECRET);
  await expectRows(cabinet, ['1122 2,0', '6126 4,0']);
  await expect(cabinet.page.getByRole('heading', { name: 'Gamepad' })).toBeVisible();
  await pressUntil(
    () => pad.press('Enter'),
    async () => (await cabinet.rows.count()) === 0,
  );

  await pad.openMenu();
  const closed = cabinet.app.waitForEvent('close');
  await cabinet.choose(['Exit'], pad.press).catch(() => {});
  await closed;
  expect(savedSettings(profile)).toMatchObject({ volume: 7, fullscreen: true });
});

test('a standard pad has its shortcuts, rumbles, and keeps the display awake', async ({
  launch,
}) => {
  const cabinet = await launch(SEED);
  const pad = await FakePad.connect(cabinet);
  const effects = () => cabinet.page.evaluate(() => window.fakePads.effects.length);
  const isAwake = () =>
    cabinet.app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
  // Windows and macOS may open a script's window behind the others.
  const isInFront = () =>
    cabinet.app.evaluate(({ app, BrowserWindow }) => {
      app.focus({ steal: true });
      return BrowserWindow.getFocusedWindow() !== null;
    });
  await expect.poll(isInFront).toBe(true);
  expect(await isAwake()).toBe(false);
  await pad.guess('1122');
  // One pulse for each mark.
  const { exact, near } = await cabinet.rows.first().evaluate((row) => ({ ...row.dataset }));
  const marks = Number(exact) + Number(near);
  await expect.poll(effects).toBe(marks);
  await expect.poll(isAwake).toBe(true);

  for (const button of [3, 1, 8]) await pad.press(button);
  await expectDraft(cabinet, '.122');
  await expect(cabinet.main).toHaveAttribute('data-machine', 'atari');
  await pad.press(9);
  await cabinet.choose(['Settings', 'Controls', 'Rumble'], pad.press);
  for (const key of [1, 1, 1, 'ArrowUp', 'Enter']) await pad.press(key);
  await expect(cabinet.rows).toHaveCount(2);
  expect(await effects()).toBe(marks);

  await cabinet.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'));
  expect(await isAwake()).toBe(false);
});

test('pads come and go in mid-game, and are polled only while there and focused', async ({
  launch,
}) => {
  const cabinet = await launch(SEED, '--machine=atari');
  const { page } = cabinet;
  const pollsOverTenFrames = () =>
    page.evaluate(async () => {
      const before = window.fakePads.polls;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.fakePads.polls - before;
    });
  const first = await FakePad.connect(cabinet);
  await cabinet.press(...SECRET);
  await first.play(first.shape.Enter);
  await first.disconnect();
  await expect.poll(pollsOverTenFrames).toBe(0);
  await expect(page.getByRole('heading', { name: 'Keyboard' })).toBeVisible();

  const second = await FakePad.connect(cabinet, 'arcade stick on a hat', 2);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await second.set(second.shape.Enter);
  expect(await pollsOverTenFrames()).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await second.play(second.shape.Enter, {});
  await expectStatus(cabinet, 'playing');
  await second.press('Enter');
  await expectStatus(cabinet, 'won');
});

test('a held direction repeats, and a key held through Alt-Tab lets go', async ({ launch }) => {
  const cabinet = await launch(SEED, '--machine=atari');
  const stick = cabinet.page.locator('[data-stick]');
  await cabinet.page.keyboard.down('ArrowRight');
  await expect(cabinet.page.getByRole('spinbutton', { name: 'Slot 4' })).toBeFocused();
  await expect(stick).toHaveAttribute('transform', /rotate\(14\)/);
  await cabinet.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(stick).toHaveAttribute('transform', /rotate\(0\)/);
  await expect(cabinet.page.locator('.control.down')).toHaveCount(0);
});

test('the controls screen shows input, rebinds, resets and never takes the only button', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  await cabinet.press('Escape');
  await cabinet.choose(['Settings', 'Controls', 'Keys', 'Erase']);
  await cabinet.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Enter keeps its meaning');
  await cabinet.press('q');
  await cabinet.choose(['Back']);
  await cabinet.press('w');
  await expect(page.getByRole('row', { name: 'Last pressed Key W' })).toBeAttached();
  await cabinet.choose(['Pad buttons']);

  const pad = await FakePad.connect(cabinet, 'one-button stick on axes 0 and 1');
  await cabinet.choose(['Erase'], pad.press);
  await pad.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('That is your fire button');
  await expectScreen(cabinet, 'buttons');
  await cabinet.choose(['Home'], pad.press);
  await pad.press(5);
  await expect(page.getByRole('menuitem', { name: 'Home: Btn 6' })).toBeAttached();
  for (let page = 0; page < 4; page++) await pad.press(5);

  await cabinet.press('1', '2', 'q', 'Backspace');
  await expectDraft(cabinet, '1...');
  await expect.poll(() => savedSettings(profile).keys).toEqual({ erase: 'Q' });
  await cabinet.press('Escape');
  await cabinet.choose(['Settings', 'Controls', 'Reset']);
  await expect
    .poll(() => savedSettings(profile))
    .toEqual(expect.objectContaining({ keys: {}, pads: {} }));
});

test("pedals do not steer, a pad's buttons have its own names, and a setting shuts pads out", async ({
  launch,
}) => {
  const cabinet = await launch(SEED, '--machine=atari');
  const pedals = await FakePad.connect(cabinet, undefined, 2, { mapping: '', rest: [0, 1, 1, 1] });
  await pedals.play(
    ...[1, 0.5, 0, -0.5, -1, -0.5, 0, 0.5, 1].map((value) => ({ axes: { 1: value } })),
  );
  await expectDraft(cabinet, '....');

  const id = 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)';
  const pad = await FakePad.connect(cabinet, undefined, 1, { id });
  await pad.press('ArrowUp');
  await expect(cabinet.board).toContainText('B: guess. Plus: home');

  await cabinet.press('Escape');
  await cabinet.choose(['Settings', 'Controls', 'Gamepads']);
  const polls = () => cabinet.page.evaluate(() => window.fakePads.polls);
  const before = await polls();
  await cabinet.choose(['Keys']);
  await cabinet.settled();
  expect(await polls()).toBe(before);
});
