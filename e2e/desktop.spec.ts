import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { commandLine, electronExecutable } from '../build/drive/cabinet';
import {
  expect,
  expectDraft,
  expectStatus,
  savedSettings,
  SECRET,
  SEED,
  test,
} from './support/test';

// Each window here must fit a screen of 1024 by 768, beside a dock or a task bar.
test.use({ pageSize: null });

async function runToEnd(profile, ...flags) {
  const child = spawn(electronExecutable(), commandLine(profile, flags));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  return { code, output };
}

const expectNativeMenu = ({ app }) =>
  expect.poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null)).toBe(true);

test('F11 and Alt+Enter work window fullscreen, which Escape does not leave', async ({
  launch,
}) => {
  const cabinet = await launch();
  const isShownAs = async (value) => {
    await expect(
      cabinet.page.getByRole('menuitem', { name: `Fullscreen: ${value}` }),
    ).toBeAttached();
    expect(await cabinet.isFullscreen()).toBe(value === 'On');
  };
  await cabinet.press('F11', 'Escape');
  await cabinet.choose(['Settings']);
  await isShownAs('On');
  await cabinet.page.waitForFunction(() => innerWidth >= screen.width - 1);
  await cabinet.press('Alt+Enter');
  await isShownAs('Off');
});

test('the window and fullscreen are remembered, and the flags overrule them', async ({
  launch,
  profile,
}) => {
  const first = await launch();
  await first.resize(880, 560);
  await expect.poll(() => savedSettings(profile).window?.width).toBeLessThan(950);
  await first.press('F11');
  await expect.poll(() => savedSettings(profile).fullscreen).toBe(true);
  await first.app.close();

  const second = await launch();
  await expect.poll(() => second.isFullscreen()).toBe(true);
  await second.app.close();

  const third = await launch('--windowed');
  expect(await third.isFullscreen()).toBe(false);
  await expect.poll(() => third.page.evaluate(() => [innerWidth, innerHeight])).toEqual([880, 560]);
});

test('a second launch hands over its flags and leaves', async ({ launch, profile }) => {
  const cabinet = await launch();
  const { code } = await runToEnd(profile, '--machine', 'atari', '--game', 'hello', '--fullscreen');
  expect(code).toBe(0);
  await expect(cabinet.main).toHaveAttribute('data-machine', 'atari');
  await expect.poll(() => cabinet.isFullscreen()).toBe(true);
  await cabinet.guess(SECRET);
  await expectStatus(cabinet, 'won');
});

test('a bad flag is named and fails; --help and --version answer', async ({ profile }) => {
  expect(await runToEnd(profile, '--machine=c64')).toEqual({
    code: 2,
    output: expect.stringContaining('--machine must be one of'),
  });
  expect(await runToEnd(profile, '--help')).toEqual({
    code: 0,
    output: expect.stringContaining('--game=TEXT'),
  });
  expect(await runToEnd(profile, '--version')).toEqual({
    code: 0,
    output: expect.stringMatching(/^\d+\.\d+\.\d+$/m),
  });
});

test('the native menu opens the screens on the tube', async ({ launch }) => {
  const cabinet = await launch();
  await expectNativeMenu(cabinet);
  await cabinet.app.evaluate(({ Menu }) => {
    const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
    items.find(({ label }) => label.includes('How to Play')).click();
  });
  await expect(cabinet.page.getByRole('dialog')).toContainText('Guess the code');
});

test('if the renderer dies, the game comes back where it was', async ({ launch }) => {
  const cabinet = await launch(SEED, '--machine=atari');
  await cabinet.guess('1122');
  await cabinet.press('3', '4');
  await cabinet.page.evaluate(() => window.cabinet.request('padActivity', null));
  // Playwright cannot follow a page through a crash, so the main process reads it.
  const revived = await cabinet.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const loaded = new Promise((done) => webContents.once('did-finish-load', done));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await loaded;
    return webContents.executeJavaScript(`(async () => {
      while (!document.querySelector('[data-ready]')) await new Promise(requestAnimationFrame);
      return ['machine', 'guess', 'draft'].map((name) => document.querySelector('[data-' + name + ']').dataset[name]);
    })()`);
  });
  expect(revived).toEqual(['atari', '1122', '34..']);
});

for (const maximized of [false, true]) {
  test(`leaving the fullscreen that a launch began in gives the window as it was: maximised ${maximized}`, async ({
    launch,
    profile,
  }) => {
    const place = { x: 70, y: 90, width: 800, height: 500 };
    profile.withSettings({ fullscreen: true, window: { ...place, maximized } });
    const cabinet = await launch();
    const window = await cabinet.app.browserWindow(cabinet.page);
    await cabinet.page.waitForFunction(() => innerWidth >= screen.width - 1);
    await cabinet.press('F11');
    // macOS says that fullscreen is off as soon as the window starts to slide. This is saved once it has arrived.
    await expect.poll(() => savedSettings(profile).fullscreen).toBe(false);
    expect(await cabinet.isFullscreen()).toBe(false);
    await expect.poll(() => window.evaluate((w) => w.isMaximized())).toBe(maximized);
    await window.evaluate((w) => w.unmaximize());
    await expect.poll(() => window.evaluate((w) => w.getBounds())).toEqual(place);
  });
}

test('a bare tap of Alt leaves the menu bar shut', async ({ launch }) => {
  test.skip(
    process.platform === 'darwin',
    "A Mac's menu bar belongs to the screen, and is always there.",
  );
  const cabinet = await launch();
  const window = await cabinet.app.browserWindow(cabinet.page);
  await expectNativeMenu(cabinet);
  // Playwright's own keys never reach the menu bar.
  await window.evaluate(({ webContents }) => {
    for (const keyCode of ['Alt', '1'])
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode });
  });
  await expectDraft(cabinet, '1...');
  expect(await window.evaluate((w) => w.isMenuBarVisible())).toBe(false);
});
