import { expect, test } from 'vitest';
import { openRecord } from './record';

const GAME = {
  id: 'a1',
  mode: 'classic',
  pegs: 4,
  symbols: 6,
  repeats: true,
  tries: 10,
  secret: '1234',
  moves: ['1234'],
  machine: 'atari',
};

test.each([
  ['2026-12-31T23:59:59.999Z', '2026-12-31T23:59:59.999Z'],
  ['2026-12-01t10:00:00z', '2026-12-01T10:00:00.000Z'],
  ['2026-12-01 15:30:00 +0530', '2026-12-01T10:00:00.000Z'],
  ['2026-02-30T10:00:00.000Z', '2026-03-02T10:00:00.000Z'],
])('a game finished at %s is held as %s', (finishedAt, held) => {
  expect(openRecord({ ...GAME, finishedAt })).toMatchObject({ finishedAt: held });
});

test.each(['2026-13-01T10:00:00.000Z', '2026-12-00T10:00:00.000Z', '2026-12-01T24:00:00.000Z', 7])(
  'a game finished at %s is damaged',
  (finishedAt) => {
    expect(openRecord({ ...GAME, finishedAt })).toBeNull();
  },
);
