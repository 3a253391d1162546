import * as fs from 'node:fs';
import { once } from 'node:events';
import { join } from 'node:path';
import { killRepeatedly } from '../build/drive/kills';
import { expect, expectStatus, savedGames, SECRET, SEED, test } from './support/test';

/** The window goes in mid-press, which Playwright takes for a failure of the press. */
async function exitBy(cabinet, label) {
  await cabinet.select(label);
  await Promise.all([once(cabinet.app.process(), 'exit'), cabinet.press('Enter').catch(() => {})]);
}

/** Puts a file where the data folder was, wins the game, and gives that file's path. */
async function winWithNoWayToSave(cabinet, profile) {
  const data = join(profile.path, 'data');
  await expect.poll(() => profile.read('unfinished.last-good.json')).toContain('hello');
  // Windows moves no folder while a file in it is open.
  await expect(() => fs.renameSync(data, `${data}-away`)).toPass();
  fs.writeFileSync(data, '');
  await cabinet.guess(SECRET);
  await expectStatus(cabinet, 'won');
  return data;
}

test('kills at random moments lose no finished game and duplicate none', async () => {
  const report = await killRepeatedly(7, 'a few');
  expect(report).toMatchObject({ lost: 0, duplicated: 0, damagedFiles: 0 });
  expect(report.seenFinished).toBeGreaterThanOrEqual(3);
  expect(report.seenInContests).toBeGreaterThanOrEqual(1);
});

test('the player is told once of a damaged file, and where it is', async ({ launch, profile }) => {
  profile.write('games.jsonl', Buffer.alloc(300));
  const first = await launch(SEED);
  const notice = first.page.getByRole('dialog');
  await expect(notice).toContainText('games.jsonl was damaged');
  await expect(notice).toContainText(profile.list().find((name) => name.includes('damaged')));
  await first.press('Enter');
  await first.guess(SECRET);
  await first.app.close();

  const second = await launch();
  await second.press('Escape');
  await second.choose(['Records', 'Statistics']);
  await expect(second.page.getByRole('row', { name: 'Played 1' })).toBeAttached();
});

test('a newer file is left alone, and the game says that it cannot save', async ({
  launch,
  profile,
}) => {
  const newer = '{"version": 99, "games": {}}';
  profile.write('unfinished.json', newer);
  const cabinet = await launch(SEED);
  await expect(cabinet.page.getByRole('dialog')).toContainText('cannot save there');
  await cabinet.press('Enter');
  await cabinet.guess('1122');
  await expect(cabinet.page.getByRole('alert')).toContainText('Not saving');
  await cabinet.app.evaluate(({ app }) => app.quit());
  await exitBy(cabinet, 'Exit without saving');
  expect(profile.read('unfinished.json')).toBe(newer);
});

test('with no way to write, the game plays on, says so and catches up', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  const data = await winWithNoWayToSave(cabinet, profile);
  await expect(cabinet.page.getByRole('alert')).toContainText('Not saving');

  fs.rmSync(data);
  await expect(cabinet.page.getByRole('alert')).toHaveCount(0);
  expect(savedGames(profile)).toMatchObject([{ moves: [SECRET] }]);
});

test('closing the window on unsaved games asks first, and they can be saved elsewhere', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  await winWithNoWayToSave(cabinet, profile);

  const filePath = join(profile.path, 'rescued.json');
  await cabinet.app.evaluate(
    ({ app, BrowserWindow, dialog }, chosen) => {
      // As on a system with no Documents folder.
      const getPath = app.getPath.bind(app);
      app.getPath = (name) => getPath(name === 'documents' ? 'no such folder' : name);
      dialog.showSaveDialog = async () => chosen;
      BrowserWindow.getAllWindows()[0].close();
    },
    { filePath },
  );
  await cabinet.choose(['Save them elsewhere']);
  await expect(cabinet.main).toContainText(filePath);
  await cabinet.choose(['Back']);
  await exitBy(cabinet, 'Exit');
  expect(JSON.parse(fs.readFileSync(filePath, 'utf8')).games).toMatchObject([{ moves: [SECRET] }]);
});
