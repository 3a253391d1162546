import { test as base, expect } from '@playwright/test';
import { once } from 'node:events';
import axe from 'axe-core';
import { Cabinet, FORCING_WEBGL, FULL_EFFECT, WITHOUT_WEBGL } from '../../build/drive/cabinet';
import { ProfileFolder } from '../../build/drive/profile-folder';

export { expect };
export { FORCING_WEBGL, WITHOUT_WEBGL };
export const WITH_WEBGL = [...FORCING_WEBGL, FULL_EFFECT];
export const RENDERERS = { webgl: WITH_WEBGL, '2d': WITHOUT_WEBGL };
export const ORIGINAL = '--layout=original';

export const MACHINES = ['spectrum', 'atari'];
/** The game that `--game=hello` always gives. */
export const SEED = '--game=hello';
export const SECRET = '6126';
export const MISSES = Array(10).fill('1111');

/** Tests read pixels, so neither the monitor's density nor its colours may reach the page. */
const ON_ANY_MONITOR = ['--force-device-scale-factor=1', '--force-color-profile=srgb'];

export const test = base.extend({
  /** The page has this size even where the screen has no room for it. Null leaves it to the window. */
  pageSize: [{ width: 1280, height: 800 }, { option: true }],

  // eslint-disable-next-line no-empty-pattern
  async profile({}, use) {
    const profile = new ProfileFolder().withSettings();
    await use(profile);
    profile.remove();
  },

  /** Starts the real app on the test's profile. A test fails if its page logs any error. */
  async launch({ profile, pageSize }, use) {
    const launched = [];
    await use(async (...flags) => {
      const cabinet = await Cabinet.launch(profile, [...ON_ANY_MONITOR, ...flags]);
      launched.push(cabinet);
      if (pageSize) await cabinet.emulateSize(pageSize);
      return cabinet;
    });
    for (const { app } of launched) await app.close();
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export async function expectRows(cabinet, rows) {
  const read = () =>
    cabinet.rows.evaluateAll((all) =>
      all.map(({ dataset }) => `${dataset.guess} ${dataset.exact},${dataset.near}`),
    );
  await expect.poll(read).toEqual(rows);
}

export const expectDraft = (cabinet, draft) =>
  expect(cabinet.board).toHaveAttribute('data-draft', draft);
export const expectStatus = (cabinet, status) =>
  expect(cabinet.board).toHaveAttribute('data-status', status);
export const expectScreen = (cabinet, screen) =>
  expect(cabinet.main).toHaveAttribute('data-screen', screen);

export const savedSettings = (profile) => JSON.parse(profile.read('settings.json'));
export const savedGames = (profile) => profile.games();

/** Repeats a press that the guard after a guess may still be ignoring. */
export async function pressUntil(press, condition) {
  await expect(async () => {
    await press();
    expect(await condition()).toBe(true);
  }).toPass({ timeout: 15_000 });
}

/** The page's timers then run only as far as `page.clock.runFor` lets them. */
export async function stopClock({ page }) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

export async function kill({ app }) {
  const gone = once(app.process(), 'exit');
  process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
  await gone;
}

/** Gives a function that fails if axe finds fault with the page as it then is. */
export async function auditor({ page }) {
  await page.evaluate(axe.source);
  return async (screen) => {
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'], preload: false }),
    );
    expect(
      violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
      screen,
    ).toEqual([]);
  };
}

/** Takes the first choice of a result, which ignores fire for a moment. */
export async function leaveResult(cabinet, press = (key) => cabinet.press(key)) {
  const result = cabinet.page.locator('[data-status=won], [data-status=lost]');
  await pressUntil(
    () => press('Enter'),
    async () => (await result.count()) === 0,
  );
}

export async function openReview(cabinet) {
  await cabinet.select('Review');
  await pressUntil(
    () => cabinet.press('Enter'),
    async () => (await cabinet.main.getAttribute('data-screen')) !== 'board',
  );
  await expectScreen(cabinet, 'review');
}
