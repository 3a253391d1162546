import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ProfileFolder } from '../../build/drive/profile-folder';
import { sessionOf } from '../../src-shared/play/session';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { Profile } from './profile';
import { dailyStanding, hasPlayed, historyPage } from './records';
import { backUp, exportHistory, findBackups, resetRecords, restore } from './transfers';

const BACKUP = join(import.meta.dirname, 'fixtures/v1/backup.json');
const backupText = fs.readFileSync(BACKUP, 'utf8');

let folder, profile;
beforeEach(async () => {
  folder = new ProfileFolder().withSettings();
  profile = await Profile.open(folder.file(''));
});
afterEach(async () => {
  await profile.close();
  folder.remove();
});

const everything = async () => [profile.settings, profile.sessions, await profile.finishedGames()];

test('a version 1 backup with every mode restores whole, survives a restart, and backs up the same', async () => {
  expect(await restore(profile, BACKUP)).toEqual({ ok: true, value: 6 });
  await profile.close();
  profile = await Profile.open(folder.file(''));
  await backUp(profile, folder.file('again.json'));
  const { games, unfinished, settings } = JSON.parse(backupText);
  expect(JSON.parse(folder.read('again.json'))).toMatchObject({
    games,
    unfinished,
    settings: { preset: settings.preset, keys: settings.keys },
  });
});

test('restoring merges, keeps a game under way, and changes nothing the second time', async () => {
  await profile.saveSession(sessionOf(gameOf('1234', ['1234'], { id: 'mine' })));
  const daily = {
    ...dealt({ mode: 'daily', day: 362 }),
    id: 'begun',
    moves: [{ kind: 'guess', code: [6, 6, 6, 6] }],
  };
  await profile.saveSession(sessionOf(daily));
  await restore(profile, BACKUP);
  const once = await everything();
  expect([once[2].length, once[1]['daily-even'].game.id, once[1]['set-code'].game.id]).toEqual([
    7,
    'begun',
    'k11',
  ]);
  expect(await restore(profile, BACKUP)).toEqual({ ok: true, value: 0 });
  expect(await everything()).toEqual(once);
});

test.each([
  ['', /empty/],
  ['Mode,Board\r\n', /not a JSON file/],
  [backupText.slice(0, 900), /cut off/],
  ['{"version": 1, "volume": 3}', /not a backup/],
  [backupText.replace('"version": 1', '"version": 2'), /newer version/],
  [backupText.replace('"worn"', '"plasma"'), /settings are damaged/],
  [backupText.replace('"3..."', '"3"'), /unfinished games are damaged/],
  [backupText.replace('"4455 4,0"', '"4457 4,0"'), /^Game 4 in it is damaged/],
])('a wrong file changes nothing, and the cause is named (%#)', async (text, cause) => {
  const before = await everything();
  folder.write('wrong.json', text);
  expect((await restore(profile, folder.file('wrong.json'))).reason).toMatch(cause);
  expect(await everything()).toEqual(before);
});

test('a reset keeps a backup that brings it all back, and does nothing if it cannot', async () => {
  await restore(profile, BACKUP);
  expect((await resetRecords(profile, join(folder.file('settings.json'), 'blocked.json'))).ok).toBe(
    false,
  );
  expect(await profile.finishedGames()).toHaveLength(6);

  await resetRecords(profile, folder.file('backups/codebreaker-backup-1.json'));
  expect([await profile.finishedGames(), folder.read('games.jsonl')]).toEqual([[], '']);
  const [kept] = await findBackups([folder.file('backups')]);
  expect(await restore(profile, kept)).toEqual({ ok: true, value: 6 });
});

test('the CSV keeps leading zeros, and has no cell that starts a formula', async () => {
  await restore(profile, BACKUP);
  await exportHistory(profile, folder.file('games.csv'));
  const lines = folder.read('games.csv').split('\r\n');
  expect(lines[0]).toMatch(/^\uFEFFFinished \(UTC\),Mode,/);
  expect(lines[2]).toMatch(
    /^2026-12-04 10:00:00,boards,custom,spectrum,won,1,61,yes,no,4,10,no,10,yes,,\[0123\],\[0123\] 4-0,#\w{10},"\[=1\+1, ""x""\]"$/,
  );
  expect(lines).toHaveLength(8);
  expect(lines.filter((line) => /(^|,)"?[=+\-@]/.test(line))).toEqual([]);
});

test('the history answers for pages, dailies and codes already played', async () => {
  await restore(profile, BACKUP);
  const entries = await profile.finishedGames();
  expect(historyPage(entries, 0)).toMatchObject({
    total: 6,
    records: { 0: { game: { id: 'i9' } } },
  });
  expect([359, 360].map((day) => dailyStanding(entries, day))).toMatchObject([
    { game: { id: 'd4' }, streak: 1 },
    { game: null, streak: 1 },
  ]);
  expect(['R7DGWJ', '2G98DE'].map((code) => hasPlayed(entries, code))).toEqual([true, false]);
});
