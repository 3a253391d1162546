import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { problemOf } from './files';
import { MAX_HISTORY_BYTES } from './limits';
import { wonGame } from './testing/computer';
import { FILES, fixture, launchesIn } from './testing/launches';

let folder;
const { install, launch, cleanLaunch } = launchesIn((own) => (folder = own));

describe('a file edited by hand reads like a clean one, and can be saved to', () => {
  const upperCase = (text) =>
    text.replace(/"\w+":|"(atari|worn|classic|resign)"/g, (word) => word.toUpperCase());
  test.each([
    ['byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF and blank lines', (text) => `\r\n${text.replaceAll('\n', ' \r\n\r\n')}`],
    ['no last newline', (text) => text.trimEnd()],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16, big-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['another letter case', upperCase],
    ['another time zone', (text) => text.replace('03T10:00:00.000Z', '02 23:00:00-11:00')],
  ])('%s', async (_, change) => {
    const clean = await cleanLaunch();
    install(change);
    expect(await launch()).toEqual(clean);
    await launch((profile) => profile.saveGame(wonGame('new')));
    expect(await launch()).toMatchObject({ statistics: { played: 4 }, notices: [] });
  });
});

test.each(['+11:00', '+1100', '+11', ' +11:00'])(
  'a game in the time zone "%s" takes its place in the history',
  async (zone) => {
    install((text) => text.replace('03T10:00:00.000Z', `01T20:00:00${zone}`));
    await launch(async (profile) => {
      const times = (await profile.finishedGames()).map(({ line }) => JSON.parse(line).finishedAt);
      expect(times).toEqual([
        `2026-12-01T20:00:00${zone}`,
        '2026-12-01T10:00:00.000Z',
        '2026-12-02T10:00:00.000Z',
      ]);
    });
  },
);

test.each(FILES)('a newer %s is never overwritten', async (name) => {
  install((text) => text.replace(/"version": ?1/, '"version":99'), [name]);
  const before = folder.read(name);
  const after = await launch((profile) => {
    profile.changeSettings({ volume: 9 });
    profile.saveGame(wonGame('new'));
  });
  expect(after).toMatchObject({ notices: [{ kind: 'newer', file: name }], problem: 'newer-file' });
  expect(folder.read(name)).toBe(before);
});

test('a history past its size limit is left alone, and refused', async () => {
  folder.write('games.jsonl', '');
  fs.truncateSync(folder.file('games.jsonl'), MAX_HISTORY_BYTES + 1);
  expect((await launch((profile) => profile.saveGame(wonGame('new')))).problem).toBe(
    'history-full',
  );
  expect(fs.statSync(folder.file('games.jsonl')).size).toBe(MAX_HISTORY_BYTES + 1);
});

test('a game that the history cannot take waits in the other file until it can', async () => {
  folder.write('games.jsonl', '{"version":99}\n');
  await launch((profile) => profile.saveGame(wonGame('waiting')));
  fs.rmSync(folder.file('games.jsonl'));
  await launch();
  expect(folder.read('games.jsonl').match(/"waiting"/g)).toHaveLength(1);
  expect(folder.read('unfinished.json')).not.toContain('waiting');
});

test('a game is saved without waiting for a long history to be read', async () => {
  const [line] = fixture('games.jsonl').split('\n');
  const lines = Array.from({ length: 500 }, (_, id) => line.replace('"a1"', `"${id}"`));
  folder.write('games.jsonl', ['torn', ...lines, ''].join('\n'));
  const after = await launch(async (profile) => {
    await profile.saveGame(wonGame('early'));
    // Reading it all would have mended the first line.
    expect(folder.read('games.jsonl')).toMatch(/^torn[^]*"early"/);
  });
  expect(after.statistics.played).toBe(501);
});

test('a zero-filled history comes back from its last good copy', async () => {
  install();
  for (const id of ['one', 'two']) {
    await launch(async (profile) => {
      await profile.finishedGames();
      await profile.saveGame(wonGame(id));
    });
  }
  folder.write('games.jsonl', Buffer.alloc(999));
  expect(await launch()).toMatchObject({
    statistics: { played: 5 },
    notices: [{ kind: 'damaged' }],
  });
});

describe('a finished game is recorded once', () => {
  test('if it is sent twice', async () => {
    await launch((profile) => [1, 2].forEach(() => profile.saveGame(wonGame('twice'))));
    await launch((profile) => profile.saveGame(wonGame('twice')));
    expect(folder.read('games.jsonl').match(/"twice"/g)).toHaveLength(1);
  });

  test('if a kill left it in both files', async () => {
    install((text) => text.replace('5d41402abc4b2a76', 'c3'), ['unfinished.json']);
    expect(await launch()).toMatchObject({ statistics: { played: 3 } });
    expect(JSON.parse(folder.read('unfinished.json')).games).toEqual({});
  });
});

test('a folder that takes no writes is reported, and caught up with by itself', async () => {
  // A file in the folder's place stops even root.
  const blocker = join(folder.path, 'data');
  fs.writeFileSync(blocker, '');
  await launch(async (profile) => {
    profile.changeSettings({ volume: 9 });
    for (const id of ['one', 'two']) profile.saveGame(wonGame(id));
    await vi.waitUntil(() => profile.state.problem, 20_000);
    expect(await profile.finishedGames()).toHaveLength(2);
    fs.rmSync(blocker);
    await vi.waitUntil(() => !profile.state.problem, 20_000);
    expect(folder.read('games.jsonl').trim().split('\n')).toHaveLength(2);
  });
  expect((await launch()).settings.volume).toBe(9);
});

test.each([
  ['ENOSPC', 'disk-full'],
  ['EROFS', 'read-only'],
  ['EACCES', 'read-only'],
  ['EIO', 'failed'],
])('the error %s is told as %s', (code, problem) => {
  expect(problemOf(Object.assign(new Error(), { code }))).toBe(problem);
});
