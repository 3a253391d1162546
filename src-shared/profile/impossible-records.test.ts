// A record that no play could have made is not read as a game.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEVELS } from '../course/levels';
import { codeFromText } from '../engine/code';
import { seededRandom } from '../engine/random';
import { rowToText, scoredRow } from '../engine/score';
import { runSeedOf } from '../heist/seed';
import { crack, signedRun } from '../testing/contestant';
import { dealt } from '../testing/games';
import { Player } from '../testing/player';
import { passLevel, playerOf } from '../testing/pupil';
import { encodeRecord, openRecord } from './record';

const recordOf = ({ game }) =>
  JSON.parse(
    JSON.stringify(
      encodeRecord({ game, machine: 'atari', finishedAt: '2026-12-04T10:00:00.000Z' }),
    ),
  );

const cleared = () => recordOf(signedRun('run', 'hello', 9, 'ANN'));
const oldRun = () =>
  JSON.parse(readFileSync('src-main/storage/fixtures/v4/games.jsonl', 'utf8').split('\n')[0]);
const level = (id) => () => recordOf(passLevel(playerOf(id)));
const devious = () => recordOf(crack(new Player(dealt({ mode: 'devious' }))));

test.each([
  ['a guess that was not won', cleared, ({ run }) => run.choices[4].pool++],
  ['a tool that was not won', cleared, ({ run }) => (run.choices[1].kit = ['rope'])],
  ['a door that is not there', cleared, ({ run }) => (run.choices[2].door = 2)],
  ['a safe behind another door', cleared, ({ run }) => (run.choices[1].door = 2)],
  ['a run on another seed', cleared, ({ run }) => (run.seed = runSeedOf('other'))],
  [
    'a tool that has lied',
    cleared,
    ({ run }) => (run.boards[1].used = [{ tool: 'drill', after: 0, found: ['slot 1 is 4'] }]),
  ],
  ...[
    ['is not carried', 1, { tool: 'gloves', after: 0 }],
    ['was not due', 4, { tool: 'gloves', after: 0 }],
    ['has been spent', 1, ...Array(2).fill({ tool: 'drill', after: 0, found: ['slot 1 is 2'] })],
  ].map(([why, safe, ...used]) => [
    `the work of a tool that ${why}`,
    cleared,
    ({ run }) => {
      run.boards[safe].used = used;
      for (const later of run.choices.slice(safe + 1))
        later.pool += Number(used[0].tool === 'gloves');
    },
  ]),
  ['an old run with a damaged reading', oldRun, ({ run }) => (run.boards[1].reading = 'slot 2')],
  ['an old run with nine free rows', oldRun, ({ run }) => run.tools.fill('free-row')],
  [
    'an old run that went on after its pool ran dry',
    oldRun,
    ({ run }) => Object.assign(run, { guesses: run.guesses.with(0, 35), boards: undefined }),
  ],
  ['a safe on another board', cleared, ({ run }) => (run.boards[0].symbols = 9)],
  [
    'a clue in a safe that has none',
    cleared,
    ({ run }) =>
      (run.boards[0].clues = [rowToText(scoredRow(codeFromText(run.boards[0].secret), [1, 1, 1]))]),
  ],
  [
    'a clue that contradicts its code',
    oldRun,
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
  expect(openRecord(record)).not.toBeNull();
  forge(record);
  expect(openRecord(record)).toBeNull();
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
