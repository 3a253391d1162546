import { clickPaper } from './support/paper';
import { readTube } from './support/pixels';
import {
  expect,
  expectDraft,
  expectRows,
  expectScreen,
  expectStatus,
  savedSettings,
  SEED,
  stopClock,
  test,
  WITH_WEBGL,
} from './support/test';

const clickKeys = async ({ page }, ...ids) => {
  for (const id of ids)
    await page.locator(`[data-key=${/^\d$/.test(id) ? `Digit${id}` : id}]`).click();
};

test('the Spectrum is played on its forty drawn keys, which sink with the real ones', async ({
  launch,
}) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  await expect(page.locator('[data-key]')).toHaveCount(40);
  await page.keyboard.down('q');
  await expect(page.locator('.control.down')).toHaveAttribute('data-key', 'Q');
  await page.keyboard.up('q');

  await clickKeys(cabinet, ...'6150', 'ShiftLeft', '7');
  await expectDraft(cabinet, '611.');
  await clickKeys(cabinet, ...'026');
  await expectStatus(cabinet, 'won');
  await expect(page.getByRole('heading', { name: 'Mouse' })).toBeVisible();
  await clickKeys(cabinet, 'P', 'ShiftLeft', 'Space');
  await expectScreen(cabinet, 'menu');
});

test('the Atari is played on its drawn stick and keys', async ({ launch }) => {
  const cabinet = await launch(SEED, '--machine=atari');
  const { page } = cabinet;
  for (const way of ['down', 'right', 'right', 'left', 'up'])
    await page.locator(`[data-push=${way}]`).click();
  await clickKeys(cabinet, 'ShiftLeft', '3', '6');
  await page.locator('[data-push=fire]').click();
  await expectRows(cabinet, ['6126 4,0']);
  await page.locator('[data-console=HELP]').click();
  await expectScreen(cabinet, 'help');
});

test('the tube is clicked through its curvature', async ({ launch, profile }) => {
  profile.withSettings({ preset: 'worn', curvature: 10, reducedMotion: true });
  const cabinet = await launch(SEED, ...WITH_WEBGL);
  const click = (column, row) => clickPaper(cabinet, 'spectrum', column, row, 0.17);
  await click(5, 5);
  await click(5, 5);
  await expectDraft(cabinet, '.2..');
  await cabinet.page.getByRole('button', { name: 'Home', exact: true }).click();
  // At the lower left of Continue, a flat reading would be on the picture under it.
  await click(0.5, 3.6);
  await expectScreen(cabinet, 'board');
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl');
});

test('the control column selects, sets the volume, mutes and works the power', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  const push = (name) => page.getByRole('button', { name, exact: true }).click();
  await cabinet.press('1');
  await push('Atari');
  await page.getByRole('slider').click({ position: { x: 45, y: 4 } });
  await push('Mute');
  await expect
    .poll(() => savedSettings(profile))
    .toMatchObject({ machine: 'atari', volume: 5, muted: true });

  await push('Power');
  await expectScreen(cabinet, 'off');
  const dark = await readTube(cabinet);
  expect(Math.max(...dark.rgb(dark.width >> 1, Math.round(dark.height * 0.85)))).toBeLessThan(30);
  await stopClock(cabinet);
  await push('Power');
  await expectScreen(cabinet, 'boot');
  await page.clock.runFor(10_000);
  await cabinet.ready();
  await expectDraft(cabinet, '1...');
});

test("a touchpad's small steps turn the knob by their distance", async ({ launch }) => {
  const { page } = await launch();
  const knob = page.getByRole('slider');
  for (let step = 0; step < 12; step++) await knob.dispatchEvent('wheel', { deltaY: 10 });
  await expect(knob).toHaveAttribute('aria-valuenow', '5');
  await knob.dispatchEvent('wheel', { deltaY: -120 });
  await expect(knob).toHaveAttribute('aria-valuenow', '6');
});

test("a machine's first use boots it, it is not ready meanwhile, and any key skips that", async ({
  launch,
  profile,
}) => {
  // It has seen only the Atari boot. The Spectrum's boot starts once the clock has stopped.
  profile.withSettings({ machine: 'atari', bootedMachines: ['atari'] });
  const cabinet = await launch(SEED);
  await stopClock(cabinet);
  await cabinet.press('F2');
  await expectScreen(cabinet, 'boot');
  await expect(cabinet.main).not.toHaveAttribute('data-ready');
  await cabinet.press('1');
  await expect(cabinet.main).toHaveAttribute('data-ready');
  await expectDraft(cabinet, '....');
});

test('capitals on the card and the tube are 12 px high at 1280x800, and the card holds its words', async ({
  launch,
}) => {
  const cabinet = await launch();
  for (const key of ['Shift', 'F2']) {
    await cabinet.press(key);
    const card = await cabinet.page
      .getByRole('region', { name: 'Instruction card' })
      .evaluate(async (element) => {
        await document.fonts.ready;
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.font = '1000px Print';
        const share = context.measureText('H').actualBoundingBoxAscent / 1000;
        const sizes = [...element.querySelectorAll('h2, p, dt, dd')].map((part) =>
          parseFloat(getComputedStyle(part).fontSize),
        );
        return {
          capitals: Math.min(...sizes) * share,
          spill: element.scrollWidth - element.clientWidth,
        };
      });
    expect(card.capitals).toBeGreaterThanOrEqual(12);
    expect(card.spill).toBe(0);
  }
  expect(((await cabinet.tube.boundingBox()).height / 240) * 6).toBeGreaterThanOrEqual(12);
});
