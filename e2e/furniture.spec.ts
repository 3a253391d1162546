import { MODE_WORDS } from '../src-renderer/model/mode-words';
import { FREE_PLAY_MODES } from '../src-shared/games/modes';
import { MODES } from '../src-shared/mode-ids';
import { expect, expectScreen, MACHINES, savedSettings, test } from './support/test';

/** What each mode opens on, if not its setup. */
const SCREENS = { classic: 'board', daily: 'board', course: 'course', run: 'run', duel: 'duel' };

for (const machine of MACHINES) {
  test(`each cassette or disk loads what its label says: ${machine}`, async ({ launch }) => {
    const cabinet = await launch(`--machine=${machine}`, '--mode=devious');
    const { page } = cabinet;
    const loaded = page.locator('[data-loaded]');
    await expect(loaded).toHaveAttribute('data-load', 'devious');

    for (const mode of MODES) {
      const { name } = MODE_WORDS[mode];
      const medium = page.locator(`[data-load=${mode}]`);
      await expect(medium.locator('..')).toContainText(name);
      await medium.click();
      const isFreePlay = FREE_PLAY_MODES.includes(mode);
      const screen = isFreePlay ? 'modes' : (SCREENS[mode] ?? 'setup');
      const hasPage = screen !== 'board';
      await expectScreen(cabinet, screen);
      if (hasPage) await expect(page.getByRole('dialog')).toContainText(new RegExp(name, 'i'));
      else await expect(loaded).toHaveAttribute('data-load', mode);
    }
    await page.locator('[data-load=scores]').click();
    await expectScreen(cabinet, 'scores');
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
