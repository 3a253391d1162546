import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../numbers';
import { anyRulesWithCodes, SEEDED } from '../testing/arbitraries';
import { codeAt, codeFromText } from './code';
import { CLASSIC_RULES } from './rules';
import { scoreGuess } from './score';

/** The originals' way: strike out the exact matches, then each remaining one. */
function strikeOut(secret, guess) {
  const [left, right] = [[...secret], [...guess]];
  const score = { exact: 0, near: 0 };
  const strike = (i, j, kind) => {
    if (left[i] === null || left[i] !== right[j]) return;
    left[i] = right[j] = null;
    score[kind]++;
  };
  for (let i = 0; i < left.length; i++) strike(i, i, 'exact');
  for (let i = 0; i < left.length; i++) for (let j = 0; j < left.length; j++) strike(i, j, 'near');
  return score;
}

const ALL = range(1296).map((index) => codeAt(CLASSIC_RULES, index));

describe('scoring', () => {
  test.each([
    ['1122', 1, 1],
    ['1111', 1, 0],
    ['1355', 1, 1],
    ['5154', 1, 1],
  ])('%s against 1234 is %i exact, %i near', (guess, exact, near) => {
    expect(scoreGuess([1, 2, 3, 4], codeFromText(guess))).toEqual({ exact, near });
  });

  test('agrees with a plain scorer on all 1,296 x 1,296 pairs', () => {
    let agreed = 0;
    for (const secret of ALL) {
      for (const guess of ALL) {
        const [ours, plain] = [scoreGuess(secret, guess), strikeOut(secret, guess)];
        if (ours.exact === plain.exact && ours.near === plain.near) agreed++;
      }
    }
    expect(agreed).toBe(1296 * 1296);
  });

  // Knuth, "The Computer as Master Mind", 1977.
  const SCORES = '00 01 02 03 04 10 11 12 13 20 21 22 30 40'.split(' ');
  test.each([
    ['1111', [625, 0, 0, 0, 0, 500, 0, 0, 0, 150, 0, 0, 20, 1]],
    ['1112', [256, 308, 61, 0, 0, 317, 156, 27, 0, 123, 24, 3, 20, 1]],
    ['1122', [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]],
    ['1123', [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1]],
    ['1234', [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]],
  ])('the opening %s splits the secrets as published', (opening, sizes) => {
    const scores = ALL.map((secret) => scoreGuess(secret, codeFromText(opening)));
    const sizeOf = (name) => scores.filter(({ exact, near }) => `${exact}${near}` === name).length;
    expect(SCORES.map(sizeOf)).toEqual(sizes);
  });

  test('on any board it agrees with the plain scorer, either way round', () => {
    const property = fc.property(anyRulesWithCodes(2), ({ codes: [a, b] }) => {
      expect(scoreGuess(a, b)).toEqual(strikeOut(a, b));
      expect(scoreGuess(b, a)).toEqual(scoreGuess(a, b));
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });
});
