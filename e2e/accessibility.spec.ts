import { readPixels, readTube } from './support/pixels';
import { walkPages } from './support/screens';
import {
  auditor,
  expect,
  expectScreen,
  expectStatus,
  MACHINES,
  openReview,
  RENDERERS,
  SECRET,
  SEED,
  stopClock,
  test,
  WITHOUT_WEBGL,
} from './support/test';

// A page's HTML is the same on both machines, so the Atari is audited only where its furniture differs.
test('axe finds nothing on any screen', async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true }).write('unfinished.json', '{');
  const cabinet = await launch(SEED);
  const audit = await auditor(cabinet);
  const after = async (keys, screen) => {
    await cabinet.press(...keys);
    await expectScreen(cabinet, screen);
    await audit(screen);
  };

  await after([], 'notice');
  await after(['Enter', ...'3344', 'Enter'], 'board');
  await after(['F2'], 'board');
  await after(['Escape'], 'menu');
  await after(['F2', 'Escape'], 'board');
  await cabinet.press('h', 'h');
  await expect(cabinet.board).toHaveAttribute('data-hint');
  await audit('hint');
  await cabinet.press('Escape', 'Escape');
  expect((await walkPages(cabinet, audit)).size).toBeGreaterThanOrEqual(23);
  await cabinet.choose(['Play', 'New game']);
  await after([], 'confirm');
  await cabinet.choose(['Back to that game']);
  await cabinet.guess(SECRET);
  await expectStatus(cabinet, 'won');
  await after([], 'board');
  await openReview(cabinet);
  await audit('review');
  await cabinet.press('Escape', 'Escape');
  await cabinet.choose(['Settings', 'High contrast']);
  await audit('high contrast');
  await after(['F2'], 'settings');
  await cabinet.choose(['Power']);
  await after([], 'off');
  await cabinet.press('Enter');
  await audit('boot');
});

test('a screen reader plays a whole game, and hears each guess once', async ({ launch }) => {
  const cabinet = await launch(SEED, '--machine=atari');
  const { page } = cabinet;
  const activate = (role, name) => page.getByRole(role, { name }).dispatchEvent('click');
  await page.getByRole('status').evaluate((status) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(status.textContent.trim())).observe(status, {
      childList: true,
      subtree: true,
      characterData: true,
    });
  });

  await expect(page.getByRole('spinbutton', { name: 'Slot 1' })).toBeFocused();
  await cabinet.press('ArrowDown');
  await expect(page.locator(':focus')).toHaveAttribute('aria-valuetext', '6 at');
  await activate('button', 'Erase');
  for (const row of ['6215', SECRET]) {
    for (const digit of row) await activate('button', `Type ${digit}`);
    await activate('button', 'Guess');
  }
  await expectStatus(cabinet, 'won');
  // The focus and the last row's words both wait for its marks.
  await expect(page.getByRole('menuitem', { name: 'Play again' })).toBeFocused();
  expect(await page.evaluate(() => window.heard)).toEqual([
    'Row 1: 6 at, 2 hash, 1 exclamation, 5 ampersand. 1 exact, 2 near.',
    'Row 2: 6 at, 1 exclamation, 2 hash, 6 at. 4 exact, 0 near. You cracked it!',
  ]);
  await cabinet.press('Escape', 'ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Daily' })).toBeFocused();
  await activate('menuitem', 'How to play');
  await activate('menuitem', 'Credits');
  await expect(page.getByRole('dialog')).toContainText('Ryan Collins');
});

test('a screen reader leaves the game its keys wherever the cursor is, and can browse the rows', async ({
  launch,
}) => {
  const cabinet = await launch(SEED);
  const controls = cabinet.page.getByRole('application');
  const focused = controls.locator(':focus');
  await cabinet.guess('1122');
  await expect(focused).toHaveRole('spinbutton');
  await expect(controls.getByRole('listitem')).toHaveCount(0);
  await cabinet.press(...Array(4).fill('ArrowRight'));
  await expect(focused).toHaveRole('button');
  await cabinet.press('n');
  await expect(focused).toHaveAccessibleName(/in slot/);

  // A machine that is off has no cursor, and waits for any key.
  await cabinet.press('n', 'Escape');
  await cabinet.choose(['Settings', 'Power']);
  await expect(focused).toHaveAccessibleName('Switched off. Any key switches on.');
});

test('a secret is typed in a password field, wherever the cursor is', async ({ launch }) => {
  const cabinet = await launch('--mode=set-code');
  const field = cabinet.page.locator('input[type=password]:focus');
  const expectAt = async (words) => {
    await expect(cabinet.board.locator('[aria-live]')).toHaveText(words);
    await expect(field).toHaveAccessibleName('Secret');
  };
  await expectAt('Slot 1: empty');
  await cabinet.press(...'6126');
  await expectAt('Slot 4: set');
  await cabinet.press('ArrowRight');
  await expectAt('Set button');
  await expect(field).toHaveValue('');
  await (
    await auditor(cabinet)
  )('secret');
  await cabinet.press('Enter');
  await expect(cabinet.page.getByRole('spinbutton', { name: 'Slot 1' })).toBeFocused();
});

test('Tab reaches the cabinet with a visible focus, and typing returns to the game', async ({
  launch,
}) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  await expect(page.getByRole('spinbutton', { name: 'Slot 1' })).toBeFocused();
  await cabinet.press('Tab', 'Tab');
  await expect(page.getByRole('button', { name: 'Atari' })).toBeFocused();
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await cabinet.press('Enter');
  await expect(cabinet.main).toHaveAttribute('data-machine', 'atari');
  await cabinet.press('1');
  await expect(page.getByRole('spinbutton', { name: 'Slot 2' })).toBeFocused();
});

test("the system's reduced motion is followed", async ({ launch, profile }) => {
  profile.withSettings({ preset: 'off' });
  const cabinet = await launch(SEED, ...WITHOUT_WEBGL);
  const { page } = cabinet;
  await stopClock(cabinet);
  /** Any key sets the Spectrum's cursor flashing: its colours swap after 320 ms. */
  const flashes = async () => {
    await cabinet.press('q');
    await page.clock.runFor(200);
    const before = await readPixels(cabinet.tube);
    await page.clock.runFor(200);
    return !before.data.equals((await readPixels(cabinet.tube)).data);
  };

  await expect.poll(flashes).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(cabinet.main).toHaveClass(/calm/);
  expect(await flashes()).toBe(false);
});

/** The shares of a picture, inside its margins, that are black, white, light and coloured. */
function sharesOf({ width, height, rgb }) {
  const counts = { black: 0, white: 0, light: 0, coloured: 0 };
  let all = 0;
  for (let y = Math.round(height * 0.1); y < height * 0.9; y++) {
    for (let x = Math.round(width * 0.1); x < width * 0.9; x++, all++) {
      const [least, , most] = rgb(x, y).sort((a, b) => a - b);
      if (most < 8) counts.black++;
      if (least > 247) counts.white++;
      if (least > 180) counts.light++;
      if (most - least > 24) counts.coloured++;
    }
  }
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / all]));
}

for (const [renderer, flags] of Object.entries(RENDERERS)) {
  test(`high contrast is white on black on the tube, and black on white on the card, in ${renderer}`, async ({
    launch,
    profile,
  }) => {
    profile.withSettings({ reducedMotion: true });
    const cabinet = await launch(SEED, ...flags);
    const card = cabinet.page.getByRole('region', { name: 'Instruction card' });
    const onBothMachines = async (check) => {
      for (const machine of MACHINES) {
        await expect(cabinet.main).toHaveAttribute('data-machine', machine);
        check(sharesOf(await readTube(cabinet)), sharesOf(await readPixels(card)));
        await cabinet.press('F2');
      }
    };

    await cabinet.press('Escape');
    await cabinet.choose(['Settings']);
    await onBothMachines((tube, paper) => {
      expect(tube.coloured).toBeGreaterThan(0.03);
      expect(tube.white).toBeLessThan(0.01);
      expect(paper.black).toBe(0);
    });
    await cabinet.choose(['High contrast']);
    await onBothMachines((tube, paper) => {
      expect(tube.coloured).toBe(0);
      expect(tube.black).toBeGreaterThan(0.7);
      expect(tube.white).toBeGreaterThan(0.04);
      // The card is shaded by the light of the room, so its paper is not pure white.
      expect(paper.coloured).toBe(0);
      expect(paper.light).toBeGreaterThan(0.7);
      expect(paper.black).toBeGreaterThan(0.01);
    });
    await expect(cabinet.main).toHaveAttribute('data-renderer', renderer);
  });
}

test("the focus follows the cabinet's Home button, and a repeated row is said", async ({
  launch,
}) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  await cabinet.guess('1122');
  await cabinet.press('r');
  await expect(page.getByRole('status')).toContainText('Your row is 1');
  // It goes all the way Home, where Escape goes back by one page.
  await cabinet.press('Escape');
  await cabinet.choose(['Play', 'Free play']);
  await page.getByRole('button', { name: 'Home', exact: true }).press('Enter');
  await expectScreen(cabinet, 'menu');
  await expect(page.getByRole('menuitem', { name: 'Continue' })).toBeFocused();
});
