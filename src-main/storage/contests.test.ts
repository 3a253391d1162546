import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { contestStandingOf, tallyOf } from '../../src-shared/contests/standing';
import {
  crack,
  duellists,
  finishedRun,
  playTurns,
  runner,
  runnerAt,
  signedRun,
} from '../../src-shared/testing/contestant';
import { csvLines } from './csv';
import { makeLine, recordsOf } from './history-lines';
import { contestStanding } from './records';
import { Computer, FIXTURES } from './testing/computer';

const computers = [];
async function started(computer = new Computer()) {
  computers.push(computer);
  return computer.start();
}
afterEach(() => Promise.all(computers.splice(0).map((computer) => computer.remove())));

const fixture = (path) => readFileSync(join(FIXTURES, path), 'utf8');
const finishedDuel = (initials) =>
  playTurns(duellists({ initials, rounds: 1, isDealt: true }), 3, 11);

test.each([
  ['a guess in a run', () => runnerAt(4).enter('1234')],
  ['a cracked safe', () => crack(runnerAt(4))],
  ["a duel's code", () => duellists().enter('1234')],
  ["a duel's turn", () => playTurns(duellists(), 4)],
])('%s survives a kill as soon as it has been saved', async (_, play) => {
  const { saved } = play();
  const computer = await started();
  await computer.profile.saveGame(saved);
  const revived = await started(computer.snapshot());
  expect([revived.profile.savedGames[saved.saveSlot], await revived.ids()]).toEqual([saved, []]);
});

test('a restore takes a run further on, with its own notes, and never back', async () => {
  const [behind, ahead] = [await started(), await started()];
  const player = runner();
  player.act({ kind: 'toggle-note', symbol: 1 });
  await behind.profile.saveGame(player.enter('111').saved);
  await ahead.profile.saveGame(runnerAt(5, 'count', player).saved);
  const [older, newer] = [await behind.backUp(), await ahead.backUp()];
  await ahead.transfers.restore(older);
  await behind.transfers.restore(newer);
  for (const computer of [behind, ahead])
    expect((await computer.restart()).profile.savedGames.run).toEqual(player.saved);
});

test('a restore does not bring back a run that went worse here, and says so', async () => {
  const [here, there] = [await started(), await started()];
  const lost = finishedRun(2).saved;
  await here.profile.saveGame(lost);
  await there.profile.saveGame(runnerAt(5).saved);
  const { leftOut } = await here.transfers.restore(await there.backUp());
  expect([here.profile.savedGames.run.game, leftOut[0].reason]).toEqual([
    lost.game,
    'played-differently',
  ]);
});

test('the high scores and the tallies go into a backup, and are merged from one', async () => {
  const [home, away] = [await started(), await started()];
  await home.profile.saveGame(signedRun('a', 'one', 2, 'ANN').saved);
  await away.profile.saveGame(signedRun('b', 'two', 3, 'BOB').saved);
  await away.profile.saveGame(finishedDuel(['ANN', 'BOB']).saved);
  await home.transfers.restore(await away.backUp());
  const standing = await contestStanding((await home.restart()).profile.history);
  expect(standing.highScores.map(({ initials }) => initials)).toEqual(['BOB', 'ANN']);
  expect(tallyOf(standing, { initials: ['ANN', 'BOB'] }).wins).toEqual([1, 0]);
});

test("a restore does not take another computer's pads", async () => {
  const [here, there] = [await started(), await started()];
  await there.profile.changeSettings({ duelPads: [1, 0], muted: true });
  await here.transfers.restore(await there.backUp());
  expect(here.profile.settings).toMatchObject({ duelPads: [null, null], muted: true });
});

function unsigned(player) {
  player.act({ kind: 'close-run' });
  return player.saved;
}

test.each([
  ['between two safes', () => crack(runner('one', { id: 'a' }))],
  ['before its initials', () => finishedRun(3, runner('one', { id: 'a' }))],
])('a restore says that it left out a signed run that was given up here %s', async (_, play) => {
  const [here, there] = [await started(), await started()];
  await here.profile.saveGame(unsigned(play()));
  await there.profile.saveGame(signedRun('a', 'one', 3, 'ANN').saved);
  const { leftOut } = await here.transfers.restore(await there.backUp());
  expect(leftOut).toMatchObject([{ reason: 'ended-differently', count: 1 }]);
});

test('a high score is not lost to an earlier attempt at its seed that was given up', () => {
  const givenUp = unsigned(runner('one', { id: 'a' }).enter('111')).game;
  const signed = ['ANN', 'BOB'].map((initials) => signedRun(initials, 'one', 3, initials).game);
  expect(contestStandingOf([givenUp, ...signed]).highScores).toMatchObject([{ initials: 'ANN' }]);
});

test('runs and duels as they were first stored open whole, and are written back the same', async () => {
  const [unfinished, games] = [fixture('v6/unfinished.json'), fixture('v3/games.jsonl')];
  const computer = new Computer();
  computer.folder.write('unfinished.json', unfinished);
  computer.folder.write('games.jsonl', games.toLowerCase());
  const { profile } = await started(computer);
  await profile.saveGame(profile.savedGames.run);
  await profile.flush();
  expect(JSON.parse(computer.folder.read('unfinished.json'))).toEqual(JSON.parse(unfinished));
  expect(
    recordsOf(await profile.finishedGames())
      .map((record) => `${makeLine(record)}\n`)
      .join(''),
  ).toBe(games);
  expect(profile.state.notices).toEqual([]);
});

test('initials are text in the CSV', () => {
  const games = [signedRun('a', 'hello', 1, '-1').game, finishedDuel(['=A1', '+1']).game];
  const lines = csvLines(
    games.map((game) => ({ game, finishedAt: '2026-12-04T10:00:00.000Z' })),
  ).split('\r\n');
  expect(lines[0]).toMatch(/,run,.*,lost,35,.*,\[94HEK4HQ\],,,440,\[-1\]$/);
  expect(lines[1]).toMatch(/,duel,.*,won,14,.*,\[=A1\] 3 \[\+1\] 11$/);
});

test.each([
  ['in a safe', () => runner().enter('111')],
  ['between two safes', () => crack(runner())],
])('a run that was given up %s is so in the CSV', (_, play) => {
  const { game } = unsigned(play());
  expect(csvLines([{ game, finishedAt: '2026-12-04T10:00:00.000Z' }])).toContain(',given up,');
});
