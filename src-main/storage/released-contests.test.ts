// Runs and duels, as each release has stored them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { readingsOf, secretOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { doorText } from '../../src-shared/heist/safe';
import { hasNextSafe, jobOf, poolLeft, runScore } from '../../src-shared/games/run-standing';
import { openRecord } from '../../src-shared/profile/record';
import { decodeSavedGame } from '../../src-shared/profile/stored-saved-game';
import { crack, goThrough } from '../../src-shared/testing/contestant';
import { Player } from '../../src-shared/testing/player';
import { makeLine, recordsOf } from './history-lines';
import { contestStanding } from './records';
import { Computer, FIXTURES } from './testing/computer';

const computers = [];
afterEach(() => Promise.all(computers.splice(0).map((computer) => computer.remove())));

const fixture = (path) => readFileSync(join(FIXTURES, path), 'utf8');

async function startedWith(unfinished, games = '') {
  const computer = new Computer();
  computer.folder.write('unfinished.json', unfinished);
  if (games) computer.folder.write('games.jsonl', games);
  computers.push(computer);
  return computer.start();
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

describe.each([
  ['v6/unfinished.json', 'v3/games.jsonl', { finished: 20_400, underWay: [17_400, 25] }],
  ['v7/unfinished.json', 'v4/games.jsonl', { finished: 18_620, underWay: [4200, 27] }],
])('%s and %s, from the Run of ten safes', (unfinishedPath, gamesPath, scores) => {
  const [unfinished, games] = [fixture(unfinishedPath), fixture(gamesPath)];

  test('open whole, and open the same once they are written back', async () => {
    const computer = await startedWith(unfinished, games.toLowerCase());
    const [written, records] = [await writtenBack(computer), await finishedIn(computer.profile)];
    expect(written.games.duel).toEqual(JSON.parse(unfinished).games.duel);
    expect(textOf(records.slice(1))).toBe(games.replace(/^.*\n.*?\d/, '{"version":6'));
    const { profile } = await startedWith(JSON.stringify(written), textOf(records));
    expect(profile.savedGames).toEqual(computer.profile.savedGames);
    expect(await finishedIn(profile)).toEqual(records);
    expect([...computer.profile.state.notices, ...profile.state.notices]).toEqual([]);
  });

  test('keep their scores, their initials and their pool, and are listed apart', async () => {
    const { profile } = await startedWith(unfinished, games);
    const { highScores, oldScores, openGrade } = await contestStanding(profile.history);
    expect(oldScores).toMatchObject([{ name: 'ANN', score: scores.finished, safes: 10 }]);
    expect([highScores.filter(({ gameId }) => gameId), openGrade]).toEqual([[], 1]);
    const { game } = profile.savedGames.run;
    expect([runScore(game), poolLeft(game)]).toEqual(scores.underWay);
  });
});

test('a run of ten safes that was under way is finished with its own safes, pool and points', async () => {
  const computer = await startedWith(fixture('v7/unfinished.json'));
  const player = new Player(computer.profile.savedGames.run.game);
  const met = [];
  do {
    const { rules, given } = goThrough(player).board;
    const codes = [secretOf(player.board) ?? [], ...given.map(({ guess }) => guess)].filter(
      ({ length }) => length > 0,
    );
    met.push(
      [
        doorText(rules),
        ...codes.map(codeToText),
        poolLeft(player.game),
        runScore(player.game),
      ].join(' '),
    );
  } while (hasNextSafe(crack(player).game));
  expect(met).toEqual([
    '5x4 33323 27 4200',
    '4x6 6356 26 6000',
    '4x6 4161 3124 6255 2151 25 8100',
    '4x8 strict 5473 24 10480',
    '5x6 strict 55543 23 13120',
    '4x7 strict devious 6371 22 16000',
  ]);
  player.byKind({ kind: 'close-run', initials: 'BOB' });
  await computer.profile.saveGame(player.saved);
  const { oldScores } = await contestStanding((await computer.restart()).profile.history);
  expect(oldScores).toMatchObject([{ name: 'BOB', score: 18_600, safes: 10 }]);
});

test('runs with doors and a kit open whole, and are written back the same', async () => {
  const [unfinished, games] = [fixture('v8/unfinished.json'), fixture('v5/games.jsonl')];
  const computer = await startedWith(unfinished, games.toLowerCase());
  const { profile } = computer;
  expect(await writtenBack(computer)).toEqual({ ...JSON.parse(unfinished), version: 9 });
  expect([textOf(await finishedIn(profile)), profile.state.notices]).toEqual([
    games.replaceAll('"version":5', '"version":6'),
    [],
  ]);
  const { game } = profile.savedGames.run;
  expect([runScore(game), poolLeft(game), ...jobOf(game).kit]).toEqual([
    2300,
    23,
    'drill',
    'wax',
    'gloves',
  ]);
  const { highScores, oldScores } = await contestStanding(profile.history);
  expect([highScores[0].score, oldScores[0].score]).toEqual([16_200, 18_620]);
});

describe('runs and duels that were stored without their earlier boards', () => {
  const [unfinished, games] = [fixture('v6/unfinished.json'), fixture('v3/games.jsonl')];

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
    ['run', earlyRun, { kind: 'next-safe', door: 0 }],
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
    expect((await contestStanding(profile.history)).oldScores).toMatchObject([{ safes: 10 }]);
  });
});

describe('runs and duels that were stored with their earlier boards', () => {
  const [unfinished, games] = [fixture('v7/unfinished.json'), fixture('v4/games.jsonl')];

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
});

describe.each([
  ['run', fixture('v8/unfinished.json'), fixture('v5/games.jsonl')],
  ['duel', fixture('v7/unfinished.json'), fixture('v4/games.jsonl')],
])('a %s is refused if an earlier board', (kind, unfinished, games) => {
  const line = games.split('\n').findLast((each) => each.includes(`"mode":"${kind}"`));

  test.each([
    ['has a guess fewer than its cost', (board) => board.moves.shift()],
    ['has a guess more than its cost', (board) => board.moves.unshift(board.moves[0])],
    ['is not over', (board) => board.moves.splice(-1, 1, board.moves[0])],
    ['goes on after its end', (board) => board.moves.splice(0, 1, board.secret)],
    ['has no cost', (board, boards) => boards.push(board)],
  ])('%s', (_, damage) => {
    const [record, saved] = [JSON.parse(line), JSON.parse(unfinished).games[kind]];
    const opens = () => [openRecord(record) !== null, decodeSavedGame(saved) !== null];
    expect(opens()).toEqual([true, true]);
    for (const stored of [record, saved])
      damage(
        stored[kind].boards.find(({ moves }) => moves.length > 1),
        stored[kind].boards,
      );
    expect(opens()).toEqual([false, false]);
  });
});
