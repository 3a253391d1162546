import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeFromText } from '../engine/code';
import { CLASSIC_RULES } from '../engine/rules';
import { atMost, isTrueOf, notIn } from '../reasoning/facts';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { markedRows, playedRows, rowsFor } from '../testing/rows';
import { answer } from './questions';
import { skillOf } from './skill';

const lessonsOf = (game) => answer('lessons', { rules: CLASSIC_RULES, rows: playedRows(game) });
const verdictsOn = ({ rows }) => rows.map(({ verdict }) => verdict.kind);

test('a missed deduction comes with its proof, and the review opens on it', () => {
  const lessons = lessonsOf('1123 4456 4444 1123');
  expect(verdictsOn(lessons)).toEqual(['sound', 'missed-deduction', 'won']);
  expect(lessons.first).toBe(1);
  expect(lessons.rows[1].verdict).toMatchObject({
    missed: notIn(4, 0),
    proof: [{ technique: 'no-marks', rows: [0] }],
  });
});

test('a lost game that missed its only suspect many times opens on the first of them', () => {
  const lessons = lessonsOf('6126 1122 3344 1566 1256 5522 1111 2525 6622 6262 1626');
  expect(lessons.rows[lessons.first]).toEqual(lessons.rows.find(({ before }) => before === 1));
});

test('giving up a sure win is a mistake, however small its cost', () => {
  const rows = markedRows('6416:1,1 6563:1,1 1556:1,2');
  const row = answer('lessons', { rules: { ...CLASSIC_RULES, tries: 5 }, rows }).rows[2];
  expect([row.before, row.bestWins, row.playedWins]).toEqual([39, 39, 37]);
  expect(row.cost).toBeLessThan(0.25);
  expect(row.verdict.kind).toBe('lost-chance');
});

test('a weak question and a repeated one are told from a missed deduction', () => {
  expect(verdictsOn(lessonsOf('6426 1111 2234 2234 6426'))).toEqual([
    'weak-question',
    'sound',
    'repeated',
    'won',
  ]);
});

test('a win is not the row to learn from, however rash, unless nothing went wrong', () => {
  const lessons = lessonsOf('6666 1111 6666');
  expect(lessons.rows[1].cost).toBeGreaterThan(0.25);
  expect([verdictsOn(lessons), lessons.first]).toEqual([['weak-question', 'won'], 0]);
  expect(lessonsOf('6666 1123 6666').first).toBe(1);
});

test('no row is blamed for a slip that the better guess makes too', () => {
  let blamed = 0;
  const property = fc.property(anyPosition(700, 4), ({ rules, secret, rows }) => {
    const lessons = answer('lessons', { rules, rows: [...rows, ...rowsFor(secret, [secret])] });
    expect(verdictsOn(lessons).at(-1)).toBe('won');
    for (const { verdict, guess, bestGuess } of lessons.rows.filter((row) => row.verdict.missed)) {
      blamed++;
      expect([guess, bestGuess, secret].map((code) => isTrueOf(code, verdict.missed))).toEqual([
        false,
        true,
        true,
      ]);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
  expect(blamed).toBeGreaterThan(10);
});

test('skill follows its formula', () => {
  // The costs are 77/1296, 5/256, 3/44, 0 and 0, and perfect play needs 5625/1296.
  expect(skillOf(lessonsOf('3632 1122 1344 3526 1462 3632'))).toBe(96);
  expect(skillOf({ mean: 4, rows: Array(6).fill({ cost: 1 }) })).toBe(0);
});

test.each([
  ['1123', 100],
  ['1111', 87],
])('opening with %s and then playing perfectly earns %i, whatever the luck', (opening, skill) => {
  const reviews = ['1123', '1111', '6546', '2345', '3632'].map((secret) => {
    const rows = playedRows(`${secret} ${opening}`);
    while (rows.at(-1).exact !== 4) {
      const { guess } = answer('bestGuess', { rules: CLASSIC_RULES, rows });
      rows.push(...rowsFor(codeFromText(secret), [guess]));
    }
    return answer('review', { rules: CLASSIC_RULES, rows, given: 0 });
  });
  expect(new Set(reviews.map(skillOf))).toEqual(new Set([skill]));
  const lucks = reviews.map(({ gainedByLuck }) => gainedByLuck);
  expect(Math.max(...lucks) - Math.min(...lucks)).toBeGreaterThan(1);
});

test('a count that the rows had shown can be missed too', () => {
  expect(lessonsOf('1123 1231 1111').rows[1].verdict).toMatchObject({ kind: 'missed-deduction' });
  expect(lessonsOf('1345 1111 1112').rows[1].verdict).toMatchObject({
    missed: atMost(1, 1),
    proof: [{ technique: 'counting' }],
  });
});

test('on the last try any code that fits is perfect, and no other guess is recommended', () => {
  const lastOf = (guess) => lessonsOf(`6126 ${'1122 '.repeat(9)}${guess}`).rows.at(-1);
  expect(lastOf('1111')).toMatchObject({ cost: 0, verdict: { kind: 'sound' } });
  expect(lastOf('1314')).toMatchObject({ cost: 1, bestCanWin: true });
});

test('where one code was left, the steps go on as far as that code', () => {
  const { before, verdict } = lessonsOf('6126 1122 3344 3526 6215 6162 3333').rows.at(-1);
  expect([before, verdict.onward.at(-1).known.open]).toEqual([1, [32, 1, 2, 32]]);
});

test.each([
  ['4355 2222 6321 5544 4355', 1],
  ['2412 2536 6512 6421 2412', 2],
])(
  'in %s the review opens on the missed deduction, though an earlier row cost more',
  (game, index) => {
    const { rows, first } = lessonsOf(game);
    expect([first, rows[first].verdict.kind]).toEqual([index, 'missed-deduction']);
    expect(rows[index - 1].cost).toBeGreaterThan(rows[index].cost);
  },
);

test('a trivial difference is never a fault, and a large one always is', () => {
  const property = fc.property(anyPosition(700, 4), ({ rules, rows }) => {
    fc.pre(rows.length > 0);
    for (const { cost, verdict } of answer('lessons', { rules, rows }).rows) {
      if (cost <= 0.1) expect(verdict.kind).toBe('sound');
      if (cost > 0.25) expect(verdict.kind).not.toBe('sound');
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test('a lost game opens on the guess that threw away a sure win, and not on earlier waste', () => {
  const { rows, first } = lessonsOf('4643 2343 2512 1153 5112 3133 1254 1155 5524 4443 6443');
  expect(rows.slice(0, 8).some(({ verdict }) => verdict.kind === 'missed-deduction')).toBe(true);
  expect([first, rows[first].verdict.kind]).toEqual([8, 'lost-chance']);
});
