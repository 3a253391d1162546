import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNSET } from '../engine/draft';
import { CLASSIC_RULES } from '../engine/rules';
import { scoreGuess } from '../engine/score';
import { groupedBy } from '../lists';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { codesThatFit, playedRows } from '../testing/rows';
import { largestPile, sortingBy, suspectsOf } from './piles';

test.each([
  [[0, 0, 0, 0], 1, 1296],
  [[1, 1, 1, 1], 5, 625],
  [[1, 1, 2, 2], 13, 256],
  [[1, 1, 2, 3], 14, 276],
  [[1, 2, 3, 4], 14, 312],
])('on Classic, %j makes %i piles, and the largest holds %i', (guess, piles, largest) => {
  const sorting = sortingBy({ rules: CLASSIC_RULES, rows: [] }, guess);
  expect([sorting.piles.length, largestPile(sorting)]).toEqual([piles, largest]);
});

test('the piles are those that scoring each code gives, for a row built as far as any slot', () => {
  const property = fc.property(anyPosition(3000, 3), fc.nat(), ({ rules, rows, secret }, unset) => {
    const guess = secret.toReversed().map((symbol, slot) => (unset & (1 << slot) ? UNSET : symbol));
    const scores = codesThatFit(rules, rows).map((code) => scoreGuess(code, guess));
    const expected = groupedBy(scores, JSON.stringify).map(([, alike]) => ({
      ...alike[0],
      count: alike.length,
    }));
    expect(new Set(sortingBy({ rules, rows }, guess).piles)).toEqual(new Set(expected));
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('the pile that the last marks left is the whole of the next crowd', () => {
  const evidence = { rules: CLASSIC_RULES, rows: playedRows('6126 1122') };
  const { sorting, swept } = suspectsOf(evidence, [0, 0, 0, 0]);
  expect(swept.picked).toEqual({ exact: 2, near: 0 });
  expect(swept.piles).toContainEqual({ ...swept.picked, count: 114 });
  expect(sorting.piles).toEqual([{ exact: 0, near: 0, count: 114 }]);
  expect(suspectsOf(evidence, [1, 0, 0, 0]).swept).toBeNull();
});
