import * as fs from 'node:fs';
import { join } from 'node:path';
import { killRepeatedly } from '../build/drive/kills';
import { expect, expectStatus, savedGames, SECRET, SEED, test } from './support/test';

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
  await cabinet.app.close();
  expect(profile.read('unfinished.json')).toBe(newer);
});

test('with no way to write, the game plays on, says so and catches up', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  const data = join(profile.path, 'data');
  await expect.poll(() => profile.read('unfinished.last-good.json')).toContain('hello');
  // Windows moves no folder while a file in it is open.
  await expect(() => fs.renameSync(data, `${data}-away`)).toPass();
  fs.writeFileSync(data, '');
  await cabinet.guess(SECRET);
  await expectStatus(cabinet, 'won');
  await expect(cabinet.page.getByRole('alert')).toContainText('Not saving');

  fs.rmSync(data);
  await expect(cabinet.page.getByRole('alert')).toHaveCount(0);
  expect(savedGames(profile)).toMatchObject([{ moves: [SECRET] }]);
});
