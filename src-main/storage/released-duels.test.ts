// Who broke which board, in duels stored before and since the players took turns to go first.
// The files of versions 5 and 8, and the CSV, were written by the release that had those versions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { SEATS, turnsBy } from '../../src-shared/games/duel';
import { crack, playTurns } from '../../src-shared/testing/contestant';
import { Player } from '../../src-shared/testing/player';
import { csvLines } from './csv';
import { makeLine, recordsOf } from './history-lines';
import { contestStanding } from './records';
import { Computer, FIXTURES } from './testing/computer';

let computer;
afterEach(() => computer.remove());

const fixture = (path) => readFileSync(join(FIXTURES, path), 'utf8');

async function startedWith(name, path) {
  computer = new Computer();
  computer.folder.write(name, fixture(path));
  const { profile } = await computer.start();
  expect(profile.state.notices).toEqual([]);
  return profile;
}

const costsIn = (duel) =>
  SEATS.map((seat) =>
    turnsBy(duel, seat)
      .map(({ cost }) => cost)
      .join(''),
  ).join(' ');
const fieldsIn = (lines) => lines.map((line) => JSON.parse(line));
const storedIn = (path) => fieldsIn(fixture(path).trim().split('\n'));

test('finished duels of version 5 keep their boards, their tallies and their CSV', async () => {
  const profile = await startedWith('games.jsonl', 'v5/duels.jsonl');
  const records = recordsOf(await profile.finishedGames());
  expect(records.map(({ game }) => costsIn(game))).toEqual([
    '234 112',
    '112 234',
    '234 112',
    '112 234',
  ]);
  expect((await contestStanding(profile.history)).tallies).toEqual([
    { names: ['ANN', 'Rusty'], wins: [1, 0], draws: 0 },
    { names: ['ANN', 'Gears'], wins: [0, 1], draws: 0 },
    { names: ['ANN', 'BOB'], wins: [1, 1], draws: 0 },
  ]);
  expect(csvLines(records).split('\r\n')).toEqual(fixture('v5/duels.csv').split(/\r?\n/));
  expect(fieldsIn(records.map(makeLine))).toEqual(
    storedIn('v5/duels.jsonl').map((fields) => ({ ...fields, version: 6 })),
  );
});

test('a duel that version 8 left under way is played out in its own order, across a restart', async () => {
  const profile = await startedWith('unfinished.json', 'v8/duel.json');
  await profile.saveGame(profile.savedGames.duel);
  const { game } = (await computer.restart()).profile.savedGames.duel;
  expect([costsIn(game), game.board.robot]).toEqual(['2 13', null]);
  expect(costsIn(playTurns(crack(new Player(game)), 5, 6).game)).toBe('226 135');
});

test('finished duels of version 6 say who went first, and are written back the same', async () => {
  const records = recordsOf(
    await (await startedWith('games.jsonl', 'v6/games.jsonl')).finishedGames(),
  );
  expect(records.map(({ game }) => costsIn(game))).toEqual(['214 132', '132 214']);
  expect(fieldsIn(records.map(makeLine))).toEqual(storedIn('v6/games.jsonl'));
});

test('so does a rematch of version 9 that is under way', async () => {
  const profile = await startedWith('unfinished.json', 'v9/unfinished.json');
  expect(costsIn(profile.savedGames.duel.game)).toBe('23 1');
  await profile.saveGame(profile.savedGames.duel);
  await profile.flush();
  expect(computer.folder.read('unfinished.json')).toBe(fixture('v9/unfinished.json'));
});
