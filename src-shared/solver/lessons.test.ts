import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC_RULES } from '../engine/rules';
import { notIn } from '../reasoning/facts';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { playedRows, rowsFor } from '../testing/rows';
import { answer } from './questions';
import { gradeOf, luckInWords, skillOf } from './skill';

const lessonsOf = (game) => answer('lessons', { rules: CLASSIC_RULES, rows: playedRows(game) });
const verdictsOn = ({ rows }) => rows.map(({ verdict }) => verdict.kind);

test('a missed deduction comes with its proof, and the review opens on it', () => {
  const lessons = lessonsOf('1123 4456 4444 1123');
  expect(verdictsOn(lessons)).toEqual(['sound', 'missed-deduction', 'won']);
  expect(lessons.first).toBe(1);
  expect(lessons.rows[1].verdict).toMatchObject({
    missed: notIn(4, 0),
    proof: [{ technique: 'No marks', rows: [0] }],
  });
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
      const { symbol, slot } = verdict.missed;
      blamed++;
      expect([guess[slot], bestGuess[slot], secret[slot]].map((each) => each === symbol)).toEqual([
        true,
        false,
        false,
      ]);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
  expect(blamed).toBeGreaterThan(10);
});

test.each([
  [0, 'Perfect'],
  [0.002, 'Excellent'],
  [0.104, 'Excellent'],
  [0.106, 'Good'],
  [0.254, 'Good'],
  [0.604, 'Fair'],
  [0.606, 'Costly'],
])('a cost of %f is graded as it is shown: %s', (cost, grade) => {
  expect(gradeOf({ cost }, true)).toBe(grade);
});

test('skill follows its formula', () => {
  // The costs are 77/1296, 5/256, 3/44, 0 and 0.
  expect(skillOf(lessonsOf('3632 1122 1344 3526 1462 3632'))).toBe(94);
  expect(skillOf({ rows: [{}, {}], lostToChoices: 2 })).toBe(0);
});

test('best guesses earn 100 whatever the luck, and a lucky win earns no more than the same guess missing', () => {
  const lucks = [
    [1, 1, 2, 3],
    [6, 5, 4, 6],
    [2, 2, 2, 2],
    [3, 6, 3, 2],
  ].map((secret) => {
    const rows = [];
    while (rows.at(-1)?.exact !== 4)
      rows.push(...rowsFor(secret, [answer('bestGuess', { rules: CLASSIC_RULES, rows }).guess]));
    const review = answer('review', { rules: CLASSIC_RULES, rows, given: 0 });
    expect(skillOf(review)).toBe(100);
    return luckInWords(review);
  });
  expect(new Set(lucks).size).toBeGreaterThan(1);
  expect(skillOf(lessonsOf('1111 1111'))).toBe(skillOf(lessonsOf('2345 1111')));
});

test.each([
  [0.34, 'even'],
  [0.35, 'good'],
  [-0.5, 'bad'],
  [1, 'very good'],
])('luck of %f guesses is %s', (gainedByLuck, words) => {
  expect(luckInWords({ gainedByLuck })).toBe(words);
});

test('on the last try any code that fits is perfect, and no other guess is recommended', () => {
  const lastOf = (guess) => lessonsOf(`6126 ${'1122 '.repeat(9)}${guess}`).rows.at(-1);
  expect(lastOf('1111')).toMatchObject({ cost: 0, verdict: { kind: 'sound' } });
  expect(lastOf('1314')).toMatchObject({ cost: 1, bestCanWin: true });
});

test('where one code was left, the proof goes as far as that code', () => {
  const { before, verdict } = lessonsOf('6126 1122 3344 3526 6215 6162 3333').rows.at(-1);
  expect([before, verdict.proof.at(-1).known.open]).toEqual([1, [32, 1, 2, 32]]);
});
