// A restore does not let a code count that either side had seen.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { statisticsOf } from '../../src-shared/profile/statistics';
import { crack, duellists, runner } from '../../src-shared/testing/contestant';
import { dealt } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { csvLines } from './csv';
import { recordsOf } from './history-lines';
import { dailyStanding } from './records';
import { Computer } from './testing/computer';

let here, there;
beforeEach(async () => {
  [here, there] = await Promise.all([new Computer().start(), new Computer().start()]);
});
afterEach(() => Promise.all([here.remove(), there.remove()]));

const hello = (id, ...rows) => new Player({ ...dealt({ mode: 'classic' }), id }).enter(...rows);
const restoreFromThere = async () => here.transfers.restore(await there.backUp());
const statistics = async () => statisticsOf(await here.profile.finishedGames(), {}, 1);

function finishOn(computer, day, { saved }) {
  vi.spyOn(Date.prototype, 'toISOString').mockReturnValueOnce(`2026-01-0${day}T10:00:00.000Z`);
  return computer.profile.saveGame(saved);
}

const wonHello = () => hello('won', '6126');
const begunHello = () => hello('begun', '1122');
function droppedRun() {
  const player = runner('hello', { id: 'dropped' }).enter('111');
  player.act({ kind: 'resign' });
  return player;
}

test.each([
  ['a seed', wonHello, begunHello, 'classic'],
  ['a run', droppedRun, () => runner('hello', { id: 'begun' }).enter('112'), 'run'],
])(
  '%s that is over on one side is practice where it is under way',
  async (_, over, begun, saveSlot) => {
    const expectPractice = async (computer, other) => {
      const { leftOut } = await computer.transfers.restore(await other.backUp());
      expect(leftOut).toMatchObject([{ reason: 'now-practice', count: 1 }]);
      await computer.restart();
      expect(computer.profile.savedGames[saveSlot].game).toMatchObject({
        id: 'begun',
        practice: true,
      });
    };
    await here.profile.saveGame(over().saved);
    await there.profile.saveGame(begun().saved);
    await here.profile.flush();
    const before = await here.snapshot().start();
    await expectPractice(here, there);
    await expectPractice(there, before);
    await before.remove();
  },
);

test.each([
  ['here', 1, 2, 1],
  ['there', 2, 1, 2],
])(
  'of two finished games on one code the first counts, if that was %s',
  async (_, ourDay, theirDay, meanGuesses) => {
    await finishOn(here, ourDay, wonHello());
    await finishOn(there, theirDay, hello('theirs', '1122', '6126'));
    expect(await restoreFromThere()).toMatchObject({
      value: 1,
      leftOut: [{ reason: 'now-practice' }],
    });
    await here.restart();
    expect([await here.ids(), await statistics()]).toMatchObject([
      { length: 2 },
      { played: 1, meanGuesses },
    ]);
    expect(here.folder.read('games.jsonl').trim().split('\n')).toHaveLength(2);
    expect(await restoreFromThere()).toEqual({ ok: true, value: 0 });
  },
);

test('a game on the same code as one that is under way here is left out', async () => {
  await here.profile.saveGame({ ...begunHello().saved, saveSlot: 'friend' });
  await there.profile.saveGame(hello('theirs', '3344').saved);
  expect((await restoreFromThere()).leftOut).toMatchObject([{ reason: 'played-differently' }]);
  expect(Object.keys(here.profile.savedGames)).toEqual(['friend']);
});

test('a duel that was dropped stays dropped', async () => {
  const player = duellists({ isDealt: true }).enter('1111');
  await here.profile.saveGame(player.saved);
  const path = await here.backUp();
  const events = crack(player).act({
    kind: 'begin',
    game: { ...dealt({ mode: 'duel' }, 'next'), id: 'next' },
  });
  for (const { saved } of events.filter((event) => event.saved)) await here.profile.saveGame(saved);
  await here.restart();
  expect((await here.transfers.restore(path)).leftOut).toMatchObject([{ reason: 'over-here' }]);
  expect(here.profile.savedGames.duel.game.id).toBe('next');
});

test('a daily that has lapsed stays in its save slot, and is in the history without its code', async () => {
  const player = new Player(dealt({ mode: 'daily', day: 9 })).enter('1111');
  const events = player.act({ kind: 'turn-calendar', today: 11 });
  for (const { saved } of events) await here.profile.saveGame(saved);
  await here.restart();
  expect(here.profile.savedGames['daily-odd']).toMatchObject({
    hasLapsed: true,
    game: { id: 'game-1' },
  });
  const [record] = recordsOf(await here.profile.finishedGames());
  expect(csvLines([record])).toMatch(/,9,,\[1111\] \d-0,,/);
  expect((await dailyStanding(here.profile.history, 9)).wasSeen).toBe(true);
});
