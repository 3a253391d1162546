import { expect, expectScreen, MACHINES, savedSettings, test } from './support/test';

/** Each title's `data-load`, its label, and the screen that it opens. */
const TITLES = [
  ['daily', 'Daily', 'board'],
  ['classic', 'Play', 'board'],
  ['course', 'Course', 'course'],
  ['run', 'Run', 'run'],
  ['duel', 'Duel', 'duel'],
  ['scores', 'Records', 'statistics'],
];

for (const machine of MACHINES) {
  test(`each cassette or disk loads what its label says: ${machine}`, async ({ launch }) => {
    const cabinet = await launch(`--machine=${machine}`, '--mode=devious');
    const { page } = cabinet;
    const loaded = page.locator('[data-loaded]');
    // Devious comes on Play's.
    await expect(loaded).toHaveAttribute('data-load', 'classic');
    await expect(page.locator('[data-load]')).toHaveCount(TITLES.length);

    for (const [id, name, screen] of TITLES) {
      const medium = page.locator(`[data-load=${id}]`);
      await expect(medium.locator('..')).toContainText(name);
      await medium.click();
      await expectScreen(cabinet, screen);
      if (screen === 'board') await expect(loaded).toHaveAttribute('data-load', id);
      else await expect(page.getByRole('dialog')).toContainText(new RegExp(name, 'i'));
    }
  });
}

test('the switch changes the saved layout, by mouse and by keyboard', async ({
  launch,
  profile,
}) => {
  const { page } = await launch();
  const slider = page.getByRole('switch', { name: 'Original layout' });
  const expectLayout = async (layout) => {
    await expect(slider).toBeChecked({ checked: layout === 'original' });
    await expect.poll(() => savedSettings(profile).layout).toBe(layout);
  };

  await slider.click();
  await expectLayout('original');
  await slider.press('Enter');
  await expectLayout('large');
  await slider.press('Space');
  await expectLayout('original');
});
