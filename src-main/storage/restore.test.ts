import * as fs from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { kindOf } from '../../src-shared/games/kinds';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { statisticsOf } from '../../src-shared/profile/statistics';
import { gameOf } from '../../src-shared/testing/games';
import { dailyStanding } from './records';
import { Computer, historyOf, wonGame } from './testing/computer';
import { disk, diskError } from './testing/faulty-disk';

vi.mock('node:fs/promises', async (original) =>
  (await import('./testing/faulty-disk')).withFaults(await original()),
);

let here, there;
beforeEach(async () => {
  [here, there] = await Promise.all([new Computer().start(), new Computer().start()]);
});
afterEach(async () => {
  disk.beforeChange = undefined;
  await Promise.all([here.remove(), there.remove()]);
});

const playing = (id, guesses, changes = {}) =>
  savedGameOf({ ...gameOf('1234', guesses, { id }), ...changes });
const daily = (id, guesses, day = 9) => playing(id, guesses, { kind: 'daily', mode: 'daily', day });
const givenUp = (game) => kindOf(game).givenUp(game);
const restoreFromThere = async () => here.transfers.restore(await there.backUp());

describe('a restore is all or nothing', () => {
  const BEFORE = { games: 1, volume: 6, unfinished: undefined };
  const standing = async (computer) => ({
    games: (await computer.ids()).length,
    volume: computer.profile.settings.volume,
    unfinished: computer.profile.savedGames.classic?.game.board.moves.length === 2 || undefined,
  });

  async function prepare(games) {
    if (games > 0) await there.restart((folder) => folder.write('games.jsonl', historyOf(games)));
    there.profile.changeSettings({ volume: 2 });
    await there.profile.saveGame(playing('begun', ['1111', '2222']));
    await here.profile.saveGame(wonGame('mine'));
    await here.profile.flush();
    return { path: await there.backUp(), after: { games: games + 1, volume: 2, unfinished: true } };
  }

  test.each([0, 30])('wherever it is killed, with %i new games', async (games) => {
    const { path, after } = await prepare(games);
    const kills = [];
    disk.beforeChange = () => kills.push(here.snapshot());
    await here.transfers.restore(path);
    disk.beforeChange = undefined;

    const found = new Set();
    for (const killed of kills) {
      const first = await standing(await killed.start());
      expect([BEFORE, after]).toContainEqual(first);
      expect(killed.profile.state).toEqual({ notices: [], problem: null });
      expect(await standing(await killed.restart())).toEqual(first);
      expect(killed.folder.list().filter((name) => name.includes('staged'))).toEqual([]);
      found.add(first.volume);
      await killed.remove();
    }
    expect(found.size).toBe(2);
  });

  test('whichever write the disk fills at, and it says which', async () => {
    const { path, after } = await prepare(30);
    const results = new Set();
    for (let room = 0; room < 12; room++) {
      const computer = await here.snapshot().start();
      await computer.ids();
      let writes = 0;
      disk.beforeChange = (change) => {
        if (change !== 'rm' && ++writes > room) throw diskError('ENOSPC');
      };
      const { ok, reason } = await computer.transfers.restore(path);
      expect(await standing(computer)).toEqual(ok ? after : BEFORE);
      await computer.stop();
      disk.beforeChange = undefined;
      expect(await standing(await computer.start())).toEqual(ok ? after : BEFORE);
      results.add(JSON.stringify(reason));
      await computer.remove();
    }
    expect(results).toEqual(
      new Set([JSON.stringify({ kind: 'job-failed', problem: 'disk-full' }), undefined]),
    );
  });
});

describe('what a restore leaves out is told', () => {
  test('a game that ended in another way here', async () => {
    await there.profile.saveGame(playing('same', ['1111']));
    await restoreFromThere();
    await there.profile.saveGame(playing('same', ['1111', '1234']));
    const { game } = here.profile.savedGames.classic;
    await here.profile.saveGame(savedGameOf(givenUp(game)));
    expect(await restoreFromThere()).toEqual({
      ok: true,
      value: 0,
      leftOut: [
        { reason: 'ended-differently', count: 1, first: there.profile.savedGames.classic.game },
      ],
    });
  });

  test.each([
    [
      'slot-taken',
      playing('mine', ['2222'], { mode: 'boards' }),
      playing('theirs', ['1111'], { mode: 'boards' }),
    ],
    ['played-differently', playing('same', ['2222']), playing('same', ['1111', '3333'])],
    ['over-here', playing('same', ['1111', '1234']), playing('same', ['1111'])],
    ['over-there', playing('same', ['1111']), playing('same', ['1111', '1234'])],
  ])('%s', async (reason, ours, theirs) => {
    await here.profile.saveGame(ours);
    await there.profile.saveGame(theirs);
    expect((await restoreFromThere()).leftOut).toMatchObject([{ reason, count: 1 }]);
    expect(here.profile.savedGames[ours.saveSlot]).toEqual(
      reason.startsWith('over') ? undefined : ours,
    );
  });
});

test('a half-typed row is not replaced by the game in a backup', async () => {
  const typed = { ...playing('mine', []), draft: { slots: [1, 2, 0, 0], cursor: 2 } };
  await here.profile.saveGame(typed);
  await there.profile.saveGame(playing('theirs', ['1111']));
  await restoreFromThere();
  expect(here.profile.savedGames.classic).toEqual(typed);
});

test('a game that was played on elsewhere is taken up from there', async () => {
  await here.profile.saveGame(playing('same', ['1111']));
  await there.profile.saveGame(playing('same', ['1111', '2222']));
  expect(await restoreFromThere()).toEqual({ ok: true, value: 0 });
  expect(here.profile.savedGames.classic.game.board.moves).toHaveLength(2);
});

test.each([[[]], [['1111']], [['1111', '2222']]])(
  'help taken since the backup stays taken (%j)',
  async (guesses) => {
    await here.profile.saveGame(playing('same', ['1111', '2222']));
    const path = await here.backUp();
    await here.profile.saveGame(playing('same', guesses, { assisted: true }));
    await here.transfers.restore(path);
    expect(here.profile.savedGames.classic.game).toMatchObject({
      assisted: true,
      board: { moves: { length: guesses.length } },
    });
  },
);

test('of a daily won before a reset and again after it, the first attempt counts', async () => {
  const time = vi
    .spyOn(Date.prototype, 'toISOString')
    .mockReturnValueOnce('2026-01-09T10:00:00.000Z');
  await here.profile.saveGame(daily('first', ['1111', '2222', '1234']));
  time.mockRestore();
  const { value: path } = await here.reset();
  await here.profile.saveGame(daily('second', ['1234']));
  await here.transfers.restore(path);
  expect(statisticsOf(await here.profile.finishedGames(), { mode: 'daily' }, 9)).toMatchObject({
    played: 1,
    meanGuesses: 3,
  });
  expect((await dailyStanding(here.profile.history, 9)).game.id).toBe('first');
});

describe('a daily', () => {
  test('that lapsed here and was won there counts as won', async () => {
    const lapse = givenUp(daily('same-lapsed', ['1111']).game);
    await here.profile.saveGame(savedGameOf(lapse));
    await there.profile.saveGame(daily('same', ['1111', '1234']));
    expect(await restoreFromThere()).toEqual({ ok: true, value: 1 });
    const statistics = statisticsOf(await here.profile.finishedGames(), {}, 12);
    expect(statistics).toMatchObject({ played: 1, won: 1 });
  });

  test('begun on both computers is one game', async () => {
    await here.profile.saveGame(daily('mine', ['1111']));
    await there.profile.saveGame(daily('theirs', ['1111', '2222']));
    expect(await restoreFromThere()).toEqual({ ok: true, value: 0 });
    expect(Object.values(here.profile.savedGames)).toMatchObject([
      { game: { board: { moves: { length: 2 } } } },
    ]);
  });

  test('finished here is not given a second attempt by a backup', async () => {
    await here.profile.saveGame(daily('mine', ['1234']));
    await there.profile.saveGame(daily('theirs', ['1111']));
    expect((await restoreFromThere()).leftOut).toMatchObject([{ reason: 'over-here' }]);
    expect(here.profile.savedGames).toEqual({});
  });

  test('takes the spare save slot if one from a wrong clock holds its own', async () => {
    await here.profile.saveGame(daily('mine', ['1111'], 27_029));
    await there.profile.saveGame(daily('theirs', ['2222']));
    expect(await restoreFromThere()).toEqual({ ok: true, value: 0 });
    expect(here.profile.savedGames).toMatchObject({
      'daily-odd': { game: { id: 'mine' } },
      'daily-spare': { game: { id: 'theirs' } },
    });
  });
});

test("a player's notes stay when their game is taken up from a backup", async () => {
  const notes = [[1], [], [], []];
  await here.profile.saveGame({ ...playing('same', ['1111']), notes });
  await there.profile.saveGame(playing('same', ['1111', '2222']));
  await restoreFromThere();
  expect(here.profile.savedGames.classic).toMatchObject({
    notes,
    game: { board: { moves: { length: 2 } } },
  });
});

test('a game saved in the middle of a restore is still there afterwards', async () => {
  const path = await there.backUp();
  const during = playing('during', ['1111']);
  let onDisk;
  disk.beforeChange = (_, target) => {
    if (target.endsWith('.staged')) onDisk ??= here.profile.saveGame(during);
  };
  await here.transfers.restore(path);
  expect((await here.restart()).profile.savedGames.classic.game.id).toBe('during');
});

test('a history that cannot be read is not moved until the disk has taken its replacement', async () => {
  await here.restart((folder) => {
    folder.write('games.last-good.jsonl', historyOf(500));
    fs.mkdirSync(folder.file('games.jsonl'));
  });
  disk.beforeChange = (change) => {
    if (change === 'writeFile') throw diskError('ENOSPC');
  };
  await here.ids();
  await here.restart(() => (disk.beforeChange = undefined));
  expect(await here.ids()).toHaveLength(500);
});

test('a reset that cannot remove the history says so, and changes nothing', async () => {
  await here.profile.saveGame(wonGame('mine'));
  disk.beforeChange = (change, path) => {
    if (change === 'rm' && path.endsWith('games.jsonl')) throw diskError('EACCES');
  };
  expect((await here.reset()).reason).toEqual({ kind: 'job-failed', problem: 'read-only' });
  expect(await here.ids()).toEqual(['mine']);
});

test('a game that ends in the middle of a reset is in the history afterwards', async () => {
  await here.profile.saveGame(wonGame('before'));
  let onDisk;
  disk.beforeChange = (_, path) => {
    if (path.includes('codebreaker-backup')) onDisk ??= here.profile.saveGame(wonGame('during'));
  };
  const { value: path } = await here.reset();
  await onDisk;
  expect(await (await here.restart()).ids()).toEqual(['during']);
  expect(fs.readFileSync(path, 'utf8')).toContain('"before"');
});
