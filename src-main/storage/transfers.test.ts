import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProfileFolder } from '../../build/drive/profile-folder';
import { secretOf } from '../../src-shared/engine/board';
import { parseGameCode } from '../../src-shared/engine/game-code';
import { KINDS } from '../../src-shared/games/kinds';
import { dealFixed } from '../../src-shared/games/modes';
import { fingerprintOf } from '../../src-shared/games/practice';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { crack } from '../../src-shared/testing/contestant';
import { dealt, gameOf, recordOf } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { countGames, findBackups } from './backup-folders';
import { makeLine } from './history-lines';
import { Profile } from './profile';
import { dailyStanding, hasPlayed, historyPage } from './records';
import { historyOf } from './testing/computer';
import { Transfers } from './transfers';

const BACKUP = join(import.meta.dirname, 'fixtures/v1/backup.json');
const backupText = fs.readFileSync(BACKUP, 'utf8');

let folder, profile, transfers;
beforeEach(async () => {
  folder = new ProfileFolder().withSettings();
  profile = await Profile.open(folder.file(''));
  transfers = new Transfers(profile);
});
afterEach(async () => {
  await profile.close();
  folder.remove();
});

const everything = async () => [
  profile.settings,
  profile.savedGames,
  await profile.finishedGames(),
];

test('a version 1 backup with every mode restores whole, survives a restart, and backs up the same', async () => {
  expect(await transfers.restore(BACKUP)).toEqual({ ok: true, value: 6 });
  await profile.close();
  profile = await Profile.open(folder.file(''));
  transfers = new Transfers(profile);
  await transfers.backUp(folder.file('again.json'));
  const { games, unfinished, settings } = JSON.parse(backupText);
  expect(JSON.parse(folder.read('again.json'))).toMatchObject({
    games,
    unfinished: { games: unfinished.games },
    settings: { preset: settings.preset, keys: settings.keys },
  });
});

test('restoring merges, keeps a game under way, and changes nothing the second time', async () => {
  await profile.saveGame(savedGameOf(gameOf('1234', ['1234'], { id: 'mine' })));
  const daily = new Player({ ...dealt({ mode: 'daily', day: 362 }), id: 'begun' }).enter('6666');
  await profile.saveGame(savedGameOf(daily.game));
  await transfers.restore(BACKUP);
  const once = await everything();
  expect([once[2].length, once[1]['daily-even'].game.id, once[1]['set-code'].game.id]).toEqual([
    7,
    'begun',
    'k11',
  ]);
  expect(once[1]['daily-spare'].game.day).toBe(360);
  expect(await transfers.restore(BACKUP)).toEqual({ ok: true, value: 0 });
  expect(await everything()).toEqual(once);
});

test.each([
  ['', { kind: 'empty' }],
  ['Mode,Board\r\n', { kind: 'not-json' }],
  [
    backupText.slice(0, 900),
    {
      kind: 'broken-json',
      flaw: { kind: 'cut-off', line: backupText.slice(0, 900).trimEnd().split('\n').length },
    },
  ],
  ['{"version": 1, "volume": 3}', { kind: 'not-a-backup' }],
  [backupText.replace('"version": 1', '"version": 2'), { kind: 'too-new' }],
  [
    backupText.replace('"worn"', '"plasma"'),
    { kind: 'settings-damaged', flaw: { kind: 'bad-value', field: 'preset', text: '"plasma"' } },
  ],
  [
    backupText.replace('"3..."', '"3"'),
    { kind: 'unfinished-damaged', flaw: { kind: 'impossible-game' } },
  ],
  [
    backupText.replace('"4455 4,0"', '"4457 4,0"'),
    { kind: 'game-damaged', number: 4, flaw: { kind: 'impossible-game', line: 153 } },
  ],
])('a wrong file changes nothing, and the cause is named (%#)', async (text, cause) => {
  const before = await everything();
  folder.write('wrong.json', text);
  expect((await transfers.restore(folder.file('wrong.json'))).reason).toEqual(cause);
  expect(await everything()).toEqual(before);
});

test('a reset keeps a backup that brings it all back, and does nothing if it cannot', async () => {
  await transfers.restore(BACKUP);
  expect(
    (await transfers.resetRecords(join(folder.file('settings.json'), 'blocked.json'))).ok,
  ).toBe(false);
  expect(await profile.finishedGames()).toHaveLength(6);

  await transfers.resetRecords(folder.file('backups/codebreaker-backup-1.json'));
  expect([await profile.finishedGames(), folder.read('games.jsonl')]).toEqual([[], '']);
  const [kept] = (await findBackups([folder.file('backups')])).paths;
  expect(await transfers.restore(kept)).toEqual({ ok: true, value: 6 });
});

test('the CSV keeps leading zeros, and has no cell that starts a formula', async () => {
  await transfers.restore(BACKUP);
  await transfers.exportHistory(folder.file('games.csv'));
  const lines = folder.read('games.csv').split('\r\n');
  expect(lines[0]).toMatch(/^\uFEFFFinished \(UTC\),Mode,/);
  expect(lines[2]).toMatch(
    /^2026-12-04 10:00:00,boards,bulls,spectrum,won,1,61,yes,no,4,10,no,10,yes,,\[0123\],\[0123\] 4-0,#\w{10},"\[=1\+1, ""x""\]",,,,,strict$/,
  );
  expect(lines).toHaveLength(8);
  expect(lines.filter((line) => /(^|,)"?[=+\-@]/.test(line))).toEqual([]);
});

const fingerprintOfCode = (code) => fingerprintOf(dealFixed('id', parseGameCode(code).value));

test('the history answers for pages, dailies and codes already played', async () => {
  await transfers.restore(BACKUP);
  const entries = await profile.finishedGames();
  expect(historyPage(entries, 0)).toMatchObject({
    total: 6,
    records: { 0: { game: { id: 'i9' } } },
  });
  expect(
    await Promise.all([359, 360].map((day) => dailyStanding(profile.history, day))),
  ).toMatchObject([
    { game: { id: 'd4' }, streak: 1 },
    { game: null, streak: 1 },
  ]);
  expect(
    await Promise.all(
      ['R7DGWJ', '2G98DE'].map((code) => hasPlayed(profile.history, fingerprintOfCode(code))),
    ),
  ).toEqual([true, false]);
});

test.each([
  ['on one line, as version 1 wrote it', (text) => JSON.stringify(JSON.parse(text))],
  ['in UTF-16', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with its keys in capitals', (text) => text.replace(/"\w+":/g, (key) => key.toUpperCase())],
])('a backup %s is counted and restored', async (_, change) => {
  const path = folder.write('saved.json', change(backupText)).file('saved.json');
  expect([await countGames(path), await transfers.restore(path)]).toEqual([
    6,
    { ok: true, value: 6 },
  ]);
});

test.each(['budget.csv', 'budget.csv.tmp'])('an export leaves %s as it is', async (name) => {
  const wanted = folder.write(name, 'rent,700').file('budget.csv');
  expect(await transfers.exportHistory(wanted)).toEqual({
    ok: true,
    value: folder.file('budget-2.csv'),
  });
  expect(folder.read(name)).toBe('rent,700');
});

test('no backup replaces another, however soon it follows', async () => {
  await transfers.restore(BACKUP);
  const wanted = folder.file('backups/codebreaker-backup-1.json');
  const results = [
    await transfers.resetRecords(wanted),
    await transfers.resetRecords(wanted),
    await transfers.backUp(wanted),
    await transfers.exportHistory(wanted),
  ];
  expect(new Set(results.map(({ value }) => value)).size).toBe(4);
  expect(await Promise.all(results.slice(0, 2).map(({ value }) => countGames(value)))).toEqual([
    6, 0,
  ]);
});

test('one job runs at a time, and tells how far it has got', async () => {
  folder.write('games.jsonl', historyOf(3000));
  const told = [];
  profile.meter.listener = (progress) => told.push(progress);
  const [first, second] = await Promise.all(
    ['a', 'b'].map((name) => transfers.backUp(folder.file(name))),
  );
  expect([first.ok, second.reason]).toEqual([true, { kind: 'busy' }]);
  await transfers.resetRecords(folder.file('c'));
  expect([await countGames(first.value), await transfers.restore(first.value)]).toEqual([
    3000,
    { ok: true, value: 3000 },
  ]);

  const halfDone = told.filter((progress) => progress?.share > 0.2 && progress.share < 0.8);
  expect(new Set(halfDone.map(({ task }) => task))).toEqual(
    new Set(['reading-history', 'writing-file', 'reading-backup', 'writing-history']),
  );
  expect(told.at(-1)).toBeNull();
});

test('quitting stops a backup, and leaves no part of it', async () => {
  folder.write('games.jsonl', historyOf(3000));
  profile.meter.listener = (progress) =>
    progress?.task === 'writing-file' && void transfers.close();
  expect((await transfers.backUp(folder.file('stopped.json'))).ok).toBe(false);
  expect(folder.list().filter((name) => name.startsWith('stopped'))).toEqual([]);
});

test('a long history says what has been played without being read whole', async () => {
  const daily = {
    ...recordOf('daily', 2),
    game: crack(new Player(dealt({ mode: 'daily', day: 9 }))).game,
  };
  folder.write('games.jsonl', `${historyOf(10_000)}${makeLine(daily)}\n`);
  const read = vi.spyOn(profile.history, 'read');
  expect(await dailyStanding(profile.history, 9)).toMatchObject({
    game: { day: 9 },
    streak: 1,
  });
  expect(
    await Promise.all(
      [fingerprintOf(daily.game), fingerprintOfCode('2G98DE')].map((code) =>
        hasPlayed(profile.history, code),
      ),
    ),
  ).toEqual([true, false]);
  expect(read).not.toHaveBeenCalled();
});

test('a game has been played once it is over, even before a long history has been read', async () => {
  folder.write('games.jsonl', historyOf(10_000));
  const [begun, won] = [['1111'], ['1111', '4321']].map((guesses) => gameOf('4321', guesses));
  await profile.saveGame(savedGameOf(begun));
  expect(await hasPlayed(profile.history, fingerprintOf(won))).toBe(false);
  await profile.saveGame(savedGameOf(won));
  expect(await hasPlayed(profile.history, fingerprintOf(won))).toBe(true);
});

test('a replay is kept as practice beside the own game, and recorded as practice', async () => {
  const replay = (...guesses) =>
    savedGameOf({ ...gameOf('1234', guesses, { id: 'replay' }), practice: true }, 'practice');
  await profile.saveGame(savedGameOf(gameOf('4321', ['1111'], { id: 'own' })));
  void profile.saveGame(replay('1111'));
  await profile.close();
  profile = await Profile.open(folder.file(''));
  expect(profile.savedGames).toMatchObject({
    classic: { game: { id: 'own' } },
    practice: replay('1111'),
  });
  await profile.saveGame(replay('1111', '1234'));
  expect(await profile.finishedGames()).toMatchObject([{ id: 'replay', practice: true }]);
});

test('a long history that has been cut answers with the games in its copy too', async () => {
  const last = { ...recordOf('last', 2), game: gameOf('4321', ['4321'], { id: 'last' }) };
  folder.write('games.jsonl', historyOf(10_000));
  folder.write('games.last-good.jsonl', `${historyOf(10_000)}${makeLine(last)}\n`);
  expect(await hasPlayed(profile.history, fingerprintOf(last.game))).toBe(true);
});

test('a game dated 2100 stands in the history where it was recorded', async () => {
  const finishes = { first: '2026-01-02', wrong: '2100-01-01', last: '2026-01-03' };
  const lines = Object.entries(finishes).map(([id, date]) =>
    makeLine({ ...recordOf(id, 3), finishedAt: `${date}T00:00:00.000Z` }),
  );
  folder.write('games.jsonl', lines.join('\n'));
  expect((await profile.finishedGames()).map(({ id }) => id)).toEqual(Object.keys(finishes));
});

test('the CSV gives a time in UTC, and a puzzle its one try', async () => {
  const puzzle = KINDS.puzzle.givenUp(dealt({ mode: 'puzzle' }));
  folder.write(
    'games.jsonl',
    makeLine({ game: puzzle, machine: 'atari', finishedAt: '2026-12-01T15:30:00+05:30' }),
  );
  await transfers.exportHistory(folder.file('games.csv'));
  const [names, cells] = folder
    .read('games.csv')
    .split('\r\n')
    .map((line) => line.split(','));
  expect([cells[0], cells[names.indexOf('Tries')]]).toEqual(['2026-12-01 10:00:00', '1']);
});

test('a daily is listed as too late only for as long as the clock says so', async () => {
  const player = new Player(dealt({ mode: 'daily', day: 5 })).enter('1111');
  const listedAfter = async (play) => {
    player.events = [];
    play();
    for (const { saved } of player.events) if (saved) await profile.saveGame(saved);
    return (await profile.listedGames()).map(({ id }) => id);
  };
  const turnTo = (today) => player.act({ kind: 'turn-calendar', today });
  expect(await listedAfter(() => turnTo(9))).toEqual(['game-1-lapsed']);
  expect(await listedAfter(() => turnTo(5))).toEqual([]);
  expect(await listedAfter(() => player.enter(secretOf(player.board)))).toEqual(['game-1']);
});
