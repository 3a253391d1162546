// Nothing of the player's goes by a slip, a wrong clock or a kill.
import { once } from 'node:events';
import { profileWith } from '../build/bench/long-history';
import { FakePad } from './support/pads';
import { clickPaper, paperPoint } from './support/paper';
import { CURVATURES, shareOf } from './support/pixels';
import {
  expect,
  expectDraft,
  expectRows,
  expectScreen,
  expectStatus,
  savedGames,
  savedSettings,
  SEED,
  test,
} from './support/test';

test('a double click on Start, even an unsteady one, does not answer "Give up?"', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch('--mode=boards', '--game=hello');
  const { mouse } = cabinet.page;
  await cabinet.guess('1111', '2222');
  await cabinet.press('Escape');
  await cabinet.choose(['Play', 'Free play', 'Your own board']);
  await cabinet.settled();
  // Time stands still, so that the two clicks are close however busy the machine is.
  await cabinet.page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  const box = await cabinet.tube.boundingBox();
  const [across, down] = shareOf(
    'spectrum',
    ...paperPoint('spectrum', 8, 19),
    CURVATURES.television,
  );
  const [x, y] = [box.x + across * box.width, box.y + down * box.height];
  await mouse.click(x, y);
  await expectScreen(cabinet, 'confirm');
  await cabinet.settled(0);
  await mouse.click(x + 2, y + 1);
  await expectScreen(cabinet, 'confirm');

  // Having pointed at it, the player means it.
  await mouse.move(x + 30, y);
  await mouse.click(x, y);
  await expectRows(cabinet, []);
  expect(savedGames(profile)).toMatchObject([{ moves: { 2: 'resign' } }]);
});

test('a click on a mark in the legend adds it, and Done submits', async ({ launch }) => {
  const cabinet = await launch('--mode=machine-breaks');
  await expect(cabinet.page.locator('[data-proposal]')).toBeAttached();
  await cabinet.page.locator('[data-key=Q]').click();
  await clickPaper(cabinet, 'spectrum', 22, 7.5);
  await expectDraft(cabinet, '1...');
  await clickPaper(cabinet, 'spectrum', 18, 13);
  await expectRows(cabinet, ['1123 1,0']);
});

test("a friend's code is erased a character at a time, and played beside the player's game", async ({
  launch,
  profile,
}) => {
  const cabinet = await launch('--game=mine');
  const dialog = cabinet.page.getByRole('dialog');
  await cabinet.guess('1122');
  await cabinet.press('Escape');
  await cabinet.choose(['Play', 'Game codes']);
  await cabinet.page.keyboard.type('2G98DEXYZ');
  await cabinet.press('Delete');
  await (await FakePad.connect(cabinet)).press(1);
  for (const key of ['ShiftLeft', 'Digit0'])
    await cabinet.page.locator(`[data-key=${key}]`).click();
  await expect(dialog).toContainText('2G9-8DE_');
  await cabinet.press('Enter');
  await cabinet.guess('6126');
  await cabinet.press('p');
  await expect(cabinet.rows).toHaveAttribute('data-guess', '1122');
  expect(savedGames(profile)).toMatchObject([{ moves: ['6126'] }]);
});

test('a daily lapses by itself when its time is up, and is back if the clock was wrong', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  await cabinet.page.clock.setFixedTime(new Date('2026-03-01T12:00'));
  await cabinet.press('Escape');
  await cabinet.choose(['Daily']);
  await expect(cabinet.board).toHaveAttribute('data-day', '60');
  await cabinet.guess('1111');
  await cabinet.page.clock.setFixedTime(new Date('2026-03-03T00:00'));
  await expectStatus(cabinet, 'lost');
  await expect
    .poll(() => savedGames(profile))
    .toMatchObject([{ day: 60, moves: [expect.stringMatching(/^1111 /), 'resign'] }]);
  await cabinet.page.clock.setFixedTime(new Date('2026-03-01T13:00'));
  await expectStatus(cabinet, 'playing');
  await expect(cabinet.rows).toHaveAttribute('data-guess', '1111');
});

test('a long restore shows its progress, and a kill in it changes nothing', async ({
  launch,
  profile,
}) => {
  const source = profileWith(30_000);
  const games = savedGames(source);
  source.remove();
  const backup = {
    kind: 'codebreaker-cabinet backup',
    version: 1,
    settings: { volume: 1 },
    unfinished: { games: {} },
    games,
  };
  profile.write('codebreaker-backup-long.json', JSON.stringify(backup));
  const restore = async () => {
    const cabinet = await launch();
    await cabinet.app.evaluate(
      ({ app }, folder) => app.setPath('documents', folder),
      profile.file(''),
    );
    await cabinet.press('Escape');
    await cabinet.choose(['Settings', 'Your data', 'Restore']);
    await cabinet.select('long: 30,000 games');
    return cabinet;
  };

  const killed = await restore();
  // The kill comes from within, at a known share of the writing.
  await killed.app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.send = (_, progress) => {
      if (progress?.task === 'writing-history' && progress.share > 0.5)
        process.kill(process.pid, 'SIGKILL');
    };
  });
  await Promise.all([once(killed.app.process(), 'exit'), killed.press('Enter')]);

  const cabinet = await restore();
  expect(savedSettings(profile).volume).not.toBe(1);
  expect(savedGames(profile)).toEqual([]);
  const shown = cabinet.page.waitForFunction(() => /Done\s*\d+%/.test(document.body.textContent));
  await cabinet.press('Enter');
  await shown;
  await expect(cabinet.page.getByRole('dialog')).toContainText('with 30,000 finished games', {
    timeout: 30_000,
  });
  expect([savedGames(profile).length, savedSettings(profile).volume]).toEqual([30_000, 1]);
});
