// Games that the disk has yet to take.
import { basename, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../src-shared/numbers';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { gameOf } from '../../src-shared/testing/games';
import { Computer, historyOf, wonGame } from './testing/computer';
import { disk, diskError } from './testing/faulty-disk';

vi.mock('node:fs/promises', async (original) =>
  (await import('./testing/faulty-disk')).withFaults(await original()),
);

const begun = savedGameOf({ ...gameOf('1234', ['1111'], { id: 'begun' }), mode: 'boards' });

let computer;
beforeEach(async () => {
  computer = new Computer();
  computer.folder.write('games.jsonl', historyOf(3));
  await (await computer.start()).ids();
});
afterEach(async () => {
  disk.beforeChange = undefined;
  await computer.remove();
});

function fill(pattern) {
  disk.beforeChange = (_, path) => {
    if (pattern.test(basename(path))) throw diskError('ENOSPC');
  };
}

test('a result waits until the history and its copy are flushed', async () => {
  disk.handles = [];
  await computer.profile.saveGame(wonGame('won'));
  const flushed = disk.handles.filter(({ isFlushed }) => isFlushed);
  expect(flushed.map(({ path }) => basename(path))).toEqual([
    'games.jsonl',
    'games.last-good.jsonl',
  ]);
});

test('a result that the history refuses waits until the other file has it', async () => {
  fill(/^games/);
  await computer.profile.saveGame(wonGame('won'));
  expect(computer.folder.read('unfinished.json')).toContain('"won"');
  expect(computer.profile.hasUnsavedGames).toBe(false);
});

test('thousands of games can wait for the history, and none is dropped', async () => {
  fill(/^games/);
  await Promise.all(range(4000).map((number) => computer.profile.saveGame(wonGame(`w${number}`))));
  await computer.restart(() => (disk.beforeChange = undefined));
  expect(await computer.ids()).toHaveLength(4003);
  expect(computer.profile.state).toEqual({ notices: [], problem: null });
});

test('a setting, a blank game or a running clock is not worth a question', async () => {
  const { profile } = computer;
  await profile.saveGame(begun);
  await profile.flush();
  fill(/./);
  profile.changeSettings({ volume: 1 });
  await profile.saveGame({ ...begun, elapsedMs: 5000 });
  await profile.saveGame(savedGameOf(gameOf('4321')));
  await profile.flush();
  expect([profile.state.problem, profile.hasUnsavedGames]).toEqual(['disk-full', false]);
});

test.each([
  ['a finished game', wonGame('won'), { games: 4, isBegun: false }],
  ['a game under way', begun, { games: 3, isBegun: true }],
])('%s that a full disk refuses can be saved elsewhere, and restored', async (_, saved, after) => {
  fill(/^(games|unfinished)/);
  await computer.profile.saveGame(saved);
  await computer.profile.flush();
  expect(computer.profile.hasUnsavedGames).toBe(true);
  const { value: path } = await computer.transfers.saveElsewhere(
    join(computer.folder.path, 'stick.json'),
  );
  await computer.restart(() => (disk.beforeChange = undefined));
  await computer.transfers.restore(path);
  const isBegun = 'boards' in computer.profile.savedGames;
  expect({ games: (await computer.ids()).length, isBegun }).toEqual(after);
});
