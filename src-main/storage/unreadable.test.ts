// Files that are sound, but that the system will not let the game read for a time.
import { basename } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { fingerprintOf } from '../../src-shared/games/practice';
import { gameOf, recordOf } from '../../src-shared/testing/games';
import { findBackups } from './backup-folders';
import { makeLine } from './history-lines';
import { hasPlayed, mayHavePlayed } from './records';
import { Computer, historyOf, wonGame } from './testing/computer';
import { disk, diskError } from './testing/faulty-disk';

vi.mock('node:fs/promises', async (original) =>
  (await import('./testing/faulty-disk')).withFaults(await original()),
);
// The waits between tries take no time. A game's result still waits for the disk.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original();
  return { ...timers, setTimeout: (ms, ...rest) => timers.setTimeout(ms < 1000 ? 0 : ms, ...rest) };
});

const playing = (id, mode = 'classic') =>
  savedGameOf({ ...gameOf('1234', ['1111'], { id }), mode });

let computer;
beforeEach(async () => {
  computer = new Computer();
  computer.folder.write('games.jsonl', historyOf(3));
  const { profile } = await computer.start();
  profile.changeSettings({ volume: 2, keys: { erase: 'Q' } });
  await profile.saveGame(playing('begun'));
  await computer.ids();
  await computer.stop();
  disk.handles = [];
});
afterEach(async () => {
  unlock();
  await computer.remove();
  expect(disk.handles.filter(({ file }) => file.fd !== -1).map(({ path }) => path)).toEqual([]);
});

/** Writing is left possible, so that only the game's own care keeps the files. */
function lock(pattern, code = 'EBUSY', calls = /./) {
  disk.beforeRead = (call, path) => {
    if (pattern.test(basename(path)) && calls.test(call)) throw diskError(code);
  };
}

function unlock() {
  disk.beforeRead = disk.beforeChange = undefined;
}

const contents = ({ folder }) => folder.list().map((name) => [name, folder.read(name)]);

async function standing() {
  const ids = await computer.ids();
  const { settings, savedGames, state } = computer.profile;
  return { ids, volume: settings.volume, begun: savedGames.classic?.game.id, ...state };
}
const WHOLE = { ids: ['g0', 'g1', 'g2'], volume: 2, begun: 'begun', notices: [], problem: null };

test.each(['EBUSY', 'EPERM', 'EACCES', 'EMFILE', 'EIO'])(
  'if every call meets %s before it gets through, the player never knows',
  async (code) => {
    const failed = new Set();
    disk.beforeRead = disk.beforeChange = (call, path) => {
      if (failed.delete(call + path)) return;
      failed.add(call + path);
      throw diskError(code);
    };
    await computer.start();
    expect(await standing()).toEqual(WHOLE);
    await computer.profile.saveGame(playing('other', 'boards'));
    await computer.profile.saveGame({ ...wonGame('next'), saveSlot: 'friend' });
    await computer.reset();
    const [path] = await computer.backups();
    expect(await computer.transfers.restore(path)).toEqual({ ok: true, value: 4 });
    expect(await standing()).toEqual({ ...WHOLE, ids: [...WHOLE.ids, 'next'] });
  },
);

describe.each([
  ['stat', /stat/],
  ['open', /open|readFile/],
  ['read', /read/],
])('while every %s fails', (_, calls) => {
  test.each([/^settings\.json$/, /^unfinished\.json$/, /^games\.jsonl$/, /^(?!data$)/])(
    'on %s, nothing is changed, and afterwards all is there',
    async (pattern) => {
      const before = contents(computer);
      lock(pattern, 'EIO', calls);
      await computer.start();
      const { notices, problem } = await standing();
      expect([new Set(notices.map(({ kind }) => kind)), problem]).toEqual([
        new Set(['unreadable']),
        'unreadable',
      ]);
      expect((await computer.reset()).reason).toEqual({
        kind: 'job-failed',
        problem: 'unreadable',
      });
      expect(contents(computer)).toEqual(before);
      unlock();
      await computer.profile.flush();
      expect(await standing()).toEqual(WHOLE);
    },
  );
});

test('the last good copies stand in for files that are locked', async () => {
  lock(/^\w+\.jsonl?$/);
  await computer.start();
  expect(await standing()).toMatchObject({ ids: WHOLE.ids, volume: 2, begun: 'begun' });
});

test('what is played while the files are locked joins what they held', async () => {
  lock(/json/);
  const { profile } = await computer.start();
  const late = [];
  profile.onLateFiles = ({ games }) => late.push(...games);
  profile.changeSettings({ glow: 9, keys: { notes: 'W' } });
  await profile.saveGame(wonGame('won'));
  await profile.saveGame(playing('other', 'boards'));
  await profile.flush();
  expect(profile.hasUnsavedGames).toBe(true);
  unlock();
  await profile.flush();
  expect([late, profile.hasUnsavedGames]).toEqual([[playing('begun')], false]);

  await computer.restart();
  expect(await standing()).toEqual({ ...WHOLE, ids: [...WHOLE.ids, 'won'] });
  expect(computer.profile.settings).toMatchObject({ glow: 9, keys: { erase: 'Q', notes: 'W' } });
  expect(computer.profile.savedGames.boards.game.id).toBe('other');
});

test.each([
  ['won', '1234'],
  ['begun', '1111'],
])('a game comes back as practice if its code was %s meanwhile', async (_, guess) => {
  lock(/^unfinished/);
  const { profile } = await computer.start();
  const twin = { ...gameOf('1234', [guess], { id: 'begun' }), id: 'twin' };
  await profile.saveGame(savedGameOf(twin, guess === '1234' ? 'classic' : 'friend'));
  unlock();
  await profile.flush();
  expect(profile.savedGames.classic.game).toMatchObject({ id: 'begun', practice: true });
});

test('games that were saved elsewhere while the settings were locked bring no settings back', async () => {
  lock(/json/);
  await (await computer.start()).profile.saveGame(wonGame('won'));
  const rescued = await computer.transfers.saveElsewhere(computer.folder.file('../rescued.txt'));
  unlock();
  await computer.restart();
  expect((await computer.transfers.restore(rescued.value)).ok).toBe(true);
  expect(computer.profile.settings).toMatchObject({ volume: 2, keys: { erase: 'Q' } });
});

test('a game is saved even if its last good copy cannot be replaced', async () => {
  const { profile } = await computer.start();
  disk.beforeChange = (_, path) => {
    if (path.includes('last-good')) throw diskError('EBUSY');
  };
  await profile.saveGame(playing('other', 'boards'));
  await profile.flush();
  expect(profile.state.problem).toBeNull();
  expect(computer.folder.read('unfinished.json')).toContain('"other"');
});

test.each([
  [/^games/, true],
  [/^games\.jsonl/, false],
])('with %s locked, whether a new code may have been played is %s', async (files, mayHave) => {
  lock(files);
  const { history } = (await computer.start()).profile;
  expect(await mayHavePlayed(history, fingerprintOf(gameOf('6543')))).toBe(mayHave);
});

test('a game whose save slot was taken meanwhile goes into a backup', async () => {
  lock(/^unfinished/);
  const { profile } = await computer.start();
  await profile.saveGame(playing('newer'));
  unlock();
  await profile.flush();
  const { notices, begun } = await standing();
  expect([begun, notices]).toMatchObject(['newer', [{ kind: 'displaced' }]]);
  await profile.saveGame(wonGame('newer'));
  await computer.transfers.restore(notices[0].keptAt);
  expect(profile.savedGames.classic.game.id).toBe('begun');
});

test.each(['settings.json', 'unfinished.json', 'games.jsonl'])(
  'a damaged %s waits for its locked copy',
  async (name) => {
    const before = contents({ folder: computer.folder.write(name, '') });
    lock(/last-good/);
    await computer.start();
    expect((await standing()).notices).toEqual([
      { kind: 'unreadable', file: name.replace('.', '.last-good.') },
    ]);
    expect(contents(computer)).toEqual(before);
    unlock();
    await computer.profile.flush();
    expect(await standing()).toMatchObject({ ...WHOLE, notices: [{ kind: 'damaged' }] });
  },
);

test("the history's locked copy is left alone, and its games are put back later", async () => {
  computer.folder.write('games.last-good.jsonl', historyOf(6));
  lock(/games\.last-good/);
  await (await computer.start()).profile.saveGame(wonGame('first'));
  expect([computer.folder.read('games.last-good.jsonl'), computer.profile.state.problem]).toEqual([
    historyOf(6),
    null,
  ]);
  unlock();
  await computer.profile.saveGame(wonGame('second'));
  expect(await computer.ids()).toHaveLength(8);
});

test('a history that is locked just as it is to be copied is copied later', async () => {
  await (await computer.start()).ids();
  computer.folder.write('games.last-good.jsonl', historyOf(1));
  lock(/^games\.jsonl$/, 'EBUSY', /open/);
  await computer.profile.saveGame(wonGame('first'));
  expect(computer.folder.read('games.last-good.jsonl')).toBe(historyOf(1));
  unlock();
  await computer.profile.saveGame(wonGame('second'));
  expect(computer.folder.read('games.last-good.jsonl')).toBe(computer.folder.read('games.jsonl'));
});

test('a long history that fails in mid-search answers from its copy', async () => {
  const game = gameOf('4321', ['4321'], { id: 'last' });
  const text = `${historyOf(10_000)}${makeLine({ ...recordOf('last', 2), game })}\n`;
  computer.folder.write('games.jsonl', text).write('games.last-good.jsonl', text);
  await computer.start();
  let reads = 0;
  disk.beforeRead = (call, path) => {
    if (call === 'read' && path.endsWith('games.jsonl') && ++reads > 4) throw diskError('EIO');
  };
  expect(await hasPlayed(computer.profile.history, fingerprintOf(game))).toBe(true);
});

test('a restore that was killed is finished even if its files cannot be seen at first', async () => {
  const staged = computer.folder.read('settings.json').replace('"volume": 2', '"volume": 7');
  computer.folder.write('settings.json.staged', staged);
  lock(/staged/);
  await (await computer.start()).profile.flush();
  unlock();
  await computer.profile.flush();
  expect(await standing()).toEqual({ ...WHOLE, volume: 7 });
});

test('a folder that cannot be listed is named, and the others are still searched', async () => {
  const path = await (await computer.start()).backUp();
  lock(/^cabinet-/, 'EPERM');
  const folders = [
    computer.folder.path,
    computer.folder.file('none'),
    computer.profile.backupsFolder,
  ];
  expect(await findBackups(folders)).toEqual({ paths: [path], unlisted: [computer.folder.path] });
});

test('grades that are locked are not written over', async () => {
  const grading = { skill: 50, isExact: true, misses: [], weakQuestions: 0 };
  await (await computer.start()).profile.gradings.keep(['old', grading]);
  await computer.restart(() => lock(/^grades/));
  await computer.profile.gradings.keep(['new', grading]);
  await computer.restart(unlock);
  expect(await computer.profile.gradings.all()).toEqual([['old', grading]]);
});
