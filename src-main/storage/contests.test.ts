import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { readingsOf, secretOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { contestStandingOf, tallyOf } from '../../src-shared/games/contest-standing';
import { openRecord } from '../../src-shared/profile/record';
import { matches, outcomeOf } from '../../src-shared/profile/statistics';
import { decodeSavedGame } from '../../src-shared/profile/stored-saved-game';
import {
  crack,
  duellists,
  finishedRun,
  playTurns,
  runner,
  runnerAt,
  signedRun,
} from '../../src-shared/testing/contestant';
import { Player } from '../../src-shared/testing/player';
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
  expect(contestStandingOf([givenUp, ...signed]).highScores).toMatchObject([{ initials: 'ANN' }]);
});

async function startedWith(unfinished, games = '') {
  const computer = new Computer();
  computer.folder.write('unfinished.json', unfinished);
  if (games) computer.folder.write('games.jsonl', games);
  return started(computer);
}

const finishedIn = async (profile) => recordsOf(await profile.finishedGames());
const textOf = (records) => records.map((record) => `${makeLine(record)}\n`).join('');

/** The finished run and duel, and then the unfinished ones. */
async function gamesIn(profile) {
  const { run, duel } = profile.savedGames;
  return [...(await finishedIn(profile)), run, duel].map(({ game }) => game);
}

async function writtenBack({ profile, folder }) {
  await profile.saveGame(profile.savedGames.run);
  await profile.flush();
  return JSON.parse(folder.read('unfinished.json'));
}

describe('runs and duels that were stored without their earlier boards', () => {
  const [unfinished, games] = [fixture('v6/unfinished.json'), fixture('v3/games.jsonl')];

  test('open whole, and are written back the same', async () => {
    const computer = await startedWith(unfinished, games.toLowerCase());
    const expected = { ...JSON.parse(unfinished), version: 7 };
    // The time of the reading was not stored, so it is taken to be the latest possible.
    expected.games.run.run.readAfter = 1;
    expect(await writtenBack(computer)).toEqual(expected);
    expect(textOf(await finishedIn(computer.profile))).toBe(
      games.replaceAll('"version":3', '"version":4'),
    );
    expect(computer.profile.state.notices).toEqual([]);
  });

  test('have the cost of each, and no board', async () => {
    const { profile } = await startedWith(unfinished, games);
    const costs = [Array(9).fill(1), [4], Array(9).fill(1), [4, 11]];
    expect((await gamesIn(profile)).map(({ earlier }) => earlier)).toEqual(
      costs.map((each) => each.map((cost) => ({ cost, board: null }))),
    );
  });

  /** The stored run is at its last safe, so this is the same release's run at its third. */
  const earlyRun = JSON.stringify({
    version: 6,
    games: {
      run: {
        id: 'run-1',
        mode: 'run',
        pegs: 4,
        symbols: 4,
        repeats: true,
        tries: 10,
        secret: '4332',
        clues: [],
        run: { seed: '94HEK4HQ', guesses: [1, 1], tools: ['peek', 'peek'] },
        moves: [],
        draft: '....',
        cursor: 0,
      },
    },
  });

  test.each([
    ['run', earlyRun, { kind: 'next-safe', tool: 'count' }],
    ['duel', unfinished, { kind: 'next-turn' }],
  ])('can be played on, and a %s then keeps its later boards', async (saveSlot, stored, next) => {
    const computer = await startedWith(stored);
    const player = new Player(computer.profile.savedGames[saveSlot].game);
    const [before, later] = [player.game.earlier, []];
    for (const misses of [2, 0]) {
      later.push({ cost: misses + 1, board: crack(player, misses).board });
      player.byKind(next);
    }
    await computer.profile.saveGame(player.saved);
    const { profile } = await computer.restart();
    expect(before.map(({ board }) => board)).toEqual([null, null]);
    expect(profile.savedGames[saveSlot].game.earlier).toEqual([...before, ...later]);
    expect(profile.state.notices).toEqual([]);
  });

  test('can be played to the end, and a run is then scored in full', async () => {
    const { profile } = await startedWith(unfinished);
    const player = crack(new Player(profile.savedGames.run.game));
    player.byKind({ kind: 'close-run', initials: 'ANN' });
    await profile.saveGame(player.saved);
    expect((await finishedIn(profile)).map(({ game }) => game)).toEqual([player.game]);
    expect((await contestStanding(profile.history)).highScores).toMatchObject([{ safes: 10 }]);
  });
});

describe('runs and duels that were stored with their earlier boards', () => {
  const [unfinished, games] = [fixture('v7/unfinished.json'), fixture('v4/games.jsonl')];

  test('open whole, and are written back the same', async () => {
    const computer = await startedWith(unfinished, games.toLowerCase());
    expect(await writtenBack(computer)).toEqual(JSON.parse(unfinished));
    expect(textOf(await finishedIn(computer.profile))).toBe(games);
    expect(computer.profile.state.notices).toEqual([]);
  });

  test('have every board', async () => {
    const all = await gamesIn((await startedWith(unfinished, games)).profile);
    const secretsOf = ({ earlier }) =>
      earlier.map(({ board }) => codeToText(secretOf(board))).join(' ');
    expect(all.map(secretsOf)).toEqual([
      '434 132 4332 1534 34322 3515 4252 6514 53323',
      '1316',
      '214 231 4123 5231',
      '1316 1316',
    ]);
    const [run, duel] = all;
    expect(run.earlier.map(({ board }) => board.tries)).toEqual([
      35, 33, 32, 30, 29, 26, 26, 24, 23,
    ]);
    expect(run.earlier[6].board.given).toHaveLength(4);
    expect(duel.earlier[0].board.robot).toEqual({
      strength: 'perfect',
      shuffleSeed: 'rival hello 0',
    });
  });

  test('have each reading where it was taken', async () => {
    const [run, , { board }] = await gamesIn((await startedWith(unfinished, games)).profile);
    expect(
      [run.earlier[1].board, run.earlier[2].board, run.board, board].flatMap(readingsOf),
    ).toEqual([
      { kind: 'peek', slot: 1, found: 3, afterRows: 0 },
      { kind: 'count', symbol: 3, found: 2, afterRows: 1 },
      { kind: 'peek', slot: 1, found: 1, afterRows: 1 },
      { kind: 'peek', slot: 1, found: 3, afterRows: 1 },
    ]);
  });

  describe.each(['run', 'duel'])('a %s is refused if an earlier board', (kind) => {
    const line = games.split('\n').find((each) => each.includes(`"mode":"${kind}"`));

    test.each([
      ['has a guess fewer than its cost', ([first]) => first.moves.shift()],
      ['has a guess more than its cost', ([first]) => first.moves.unshift(first.moves[0])],
      ['is not over', ([first]) => first.moves.splice(-1, 1, first.moves[0])],
      ['goes on after its end', ([first]) => first.moves.splice(0, 1, first.secret)],
      ['has no cost', (boards) => boards.unshift(boards[0])],
    ])('%s', (_, damage) => {
      const [record, saved] = [JSON.parse(line), JSON.parse(unfinished).games[kind]];
      const opens = () => [openRecord(record) !== null, decodeSavedGame(saved) !== null];
      expect(opens()).toEqual([true, true]);
      for (const stored of [record, saved]) damage(stored[kind].boards);
      expect(opens()).toEqual([false, false]);
    });
  });
});

test('initials are text in the CSV', () => {
  const games = [signedRun('a', 'hello', 1, '-1').game, finishedDuel(['=A1', '+1']).game];
  const lines = csvLines(
    games.map((game) => ({ game, finishedAt: '2026-12-04T10:00:00.000Z' })),
  ).split('\r\n');
  expect(lines[0]).toMatch(/,run,.*,lost,35,.*,\[94HEK4HQ\],,,440,\[-1\],$/);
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
