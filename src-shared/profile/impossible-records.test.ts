// A record that no play could have made is not read as a game.
import { expect, test } from 'vitest';
import { LEVELS } from '../course/levels';
import { codeFromText } from '../engine/code';
import { seededRandom } from '../engine/random';
import { rowToText, scoredRow } from '../engine/score';
import { crack, signedRun } from '../testing/contestant';
import { dealt } from '../testing/games';
import { Player } from '../testing/player';
import { passLevel, playerOf } from '../testing/pupil';
import { decodeRecord, encodeRecord } from './record';

const recordOf = ({ game }) =>
  JSON.parse(
    JSON.stringify(
      encodeRecord({ game, machine: 'atari', finishedAt: '2026-12-04T10:00:00.000Z' }),
    ),
  );

const cleared = () => recordOf(signedRun('run', 'hello', 10, 'ANN'));
const level = (id) => () => recordOf(passLevel(playerOf(id)));
const devious = () => recordOf(crack(new Player(dealt({ mode: 'devious' }))));

test.each([
  ['nine free rows', cleared, ({ run }) => run.tools.fill('free-row')],
  [
    'a safe after the pool ran dry',
    () => recordOf(signedRun('run', 'hello', 1)),
    (record) => {
      Object.assign(record.run, { guesses: [35], tools: ['free-row'], boards: undefined });
      record.moves = [record.secret];
    },
  ],
  ['a safe on another board', cleared, ({ run }) => (run.boards[0].symbols = 9)],
  [
    'a clue in a safe that has none',
    cleared,
    ({ run }) =>
      (run.boards[5].clues = [
        rowToText(scoredRow(codeFromText(run.boards[5].secret), [1, 1, 1, 1])),
      ]),
  ],
  [
    'a clue that contradicts its code',
    cleared,
    ({ run }) => (run.boards[6].clues[0] = `${run.boards[6].secret} 0,0`),
  ],
  [
    'the first level under the number of the last',
    level('1-1'),
    (record) => (record.level = '6-8'),
  ],
  [
    'a level under the number of another of its kind',
    level('1-2'),
    (record) => (record.level = '1-3'),
  ],
  [
    'a level won sooner than par',
    level('6-8'),
    (record) => (record.moves = record.moves.slice(-1)),
  ],
  [
    'a level won with a code that its rows rule out',
    level('1-5'),
    (record) => (record.moves = ['231 3,0']),
  ],
  [
    'Devious beaten with a code that it had ruled out',
    devious,
    (record) => record.moves.unshift(`${record.moves.at(-1).slice(0, 4)} 0,0`),
  ],
  [
    'a daily won with no code',
    () => recordOf(crack(new Player(dealt({ mode: 'daily' })))),
    (record) => Object.assign(record, { secret: undefined, moves: ['1234 4,0'] }),
  ],
  [
    'a daily on another board',
    () => recordOf(crack(new Player(dealt({ mode: 'daily' })))),
    (record) => (record.symbols = 7),
  ],
])('%s', (_, make, forge) => {
  const record = make();
  expect(decodeRecord(record)).not.toBeNull();
  forge(record);
  expect(decodeRecord(record)).toBeNull();
});

test('the levels have the boards that stored games are checked against', () => {
  const boards = LEVELS.map(({ id, task, rules: { locks, ...size }, rows, par, secret }) => [
    id,
    task,
    locks.length > 0 ? { ...size, locks } : { ...size, strict: false },
    rows,
    par,
    secret,
  ]);
  const hashOf = (some) => seededRandom(JSON.stringify(some))();
  expect([boards.slice(0, 48), boards.slice(48)].map(hashOf)).toEqual([1140006821, 1052505583]);
});
