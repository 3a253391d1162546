import { expect, test } from 'vitest';
import { computeOpenings } from './openings';
import stored from './openings.json';
import { solve } from './solve';

const board = (pegs, symbols, repeats = true) => ({ pegs, symbols, repeats });

// Knuth (1977), Kooi (2005), and Koyama and Lai (1993).
test.each([
  ['first', 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]],
  ['knuth', 5801, [1, 6, 62, 533, 694]],
  ['parts', 5668, [1, 12, 72, 635, 569, 7]],
])('%s totals %i on 4x6', (strategy, total, distribution) => {
  expect(solve(board(4, 6), strategy)).toEqual({ total, worst: distribution.length, distribution });
});

test.each([
  [board(4, 6), false, 5625],
  [board(4, 6), true, 5660],
  [board(3, 6), false, 854],
  [board(4, 4), false, 905],
  [board(4, 5), false, 2463],
  [board(4, 6, false), false, 1446],
])('the optimum of %j, strict %s, is %i', (rules, strict, total) => {
  expect(solve(rules, 'optimal', strict).total).toBe(total);
});

test('knuth totals 183,966 on 5x8, in at most seven guesses', () => {
  expect(solve(board(5, 8), 'knuth')).toMatchObject({ total: 183_966, worst: 7 });
});

test('the stored openings are what the solver finds', () => {
  expect(stored).toEqual(computeOpenings());
});
