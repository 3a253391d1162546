import { afterEach, expect, test } from 'vitest';
import { contestStandingOf, tallyOf } from '../../src-shared/games/contest-standing';
import { matches, outcomeOf } from '../../src-shared/profile/statistics';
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
import { contestStanding } from './records';
import { Computer } from './testing/computer';

const computers = [];
async function started(computer = new Computer()) {
  computers.push(computer);
  return computer.start();
}
afterEach(() => Promise.all(computers.splice(0).map((computer) => computer.remove())));

const ownNames = ({ highScores }) =>
  highScores.filter(({ gameId }) => gameId).map(({ name }) => name);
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
  await ahead.profile.saveGame(runnerAt(5, player).saved);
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
  expect(ownNames(standing)).toEqual(['BOB', 'ANN']);
  expect(tallyOf(standing, { initials: ['ANN', 'BOB'] }).wins).toEqual([1, 0]);
});

function unsigned(player) {
  player.byKind({ kind: 'close-run' });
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
  expect(ownNames(contestStandingOf([givenUp, ...signed]))).toEqual(['ANN']);
});

test('accented initials are whole in the CSV', () => {
  const games = [signedRun('a', 'hello', 1, 'ŁŻÑ').game, finishedDuel(['ĄÉÜ', 'ŹŚĆ']).game];
  const lines = csvLines(games.map((game) => ({ game, finishedAt: '2026-12-04T10:00:00.000Z' })));
  expect(lines).toMatch(/\[ŁŻÑ\].*\[ĄÉÜ\] 3 \[ŹŚĆ\] 11/s);
});

test('initials are text in the CSV', () => {
  const games = [signedRun('a', 'hello', 1, '-1').game, finishedDuel(['=A1', '+1']).game];
  const lines = csvLines(
    games.map((game) => ({ game, finishedAt: '2026-12-04T10:00:00.000Z' })),
  ).split('\r\n');
  expect(lines[0]).toMatch(/,run,.*,lost,21,.*,\[194HEK4F5\],,,400,\[-1\],late$/);
  expect(lines[1]).toMatch(/,duel,.*,\[=A1\] won,14,.*,\[=A1\] 3 \[\+1\] 11,$/);
});

test.each([
  ['in a safe', () => runner().enter('111')],
  ['between two safes', () => crack(runner())],
])('a run that was given up %s is so in the CSV', (_, play) => {
  const { game } = unsigned(play());
  expect(csvLines([{ game, finishedAt: '2026-12-04T10:00:00.000Z' }])).toContain(',given up,');
});

test.each([
  ['the second of two people', {}, [9, 2], ',[PL2] won,', true],
  ['the first of two people', {}, [2, 9], ',[PL1] won,', true],
  ['a rival', { rival: 'simple' }, [9, 2], ',lost,', false],
])('a duel that %s won says so in the CSV and in the filter', (_, terms, guesses, result, won) => {
  const { game } = playTurns(duellists({ rounds: 1, isDealt: true, ...terms }), ...guesses);
  const record = { game, finishedAt: '2026-12-04T10:00:00.000Z' };
  expect(csvLines([record])).toContain(result);
  expect([won, !won].map((wanted) => matches(outcomeOf(record), { won: wanted }))).toEqual([
    true,
    false,
  ]);
});
