import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../numbers';
import { anyRules, SEEDED } from '../testing/arbitraries';
import { refusalWords } from '../testing/english';
import { boardOf } from '../testing/games';
import { isPlayable, rowsOf, statusOf } from './board';
import { codeProblem, codeToText } from './code';
import { secretFromSeed } from './deal';
import { playGuess, resigned } from './moves';
import { drawBelow } from './random';
import { CLASSIC_RULES } from './rules';

const misses = (count) => Array(count).fill('1111');

describe('a board', () => {
  test('scores a guess and leaves the old state alone', () => {
    const before = boardOf('1234');
    expect(rowsOf(playGuess(before, [1, 1, 2, 2]).value)).toEqual([
      { guess: [1, 1, 2, 2], exact: 1, near: 1 },
    ]);
    expect(before.moves).toEqual([]);
  });

  test('is won by a right guess on the last row, and lost by a wrong one', () => {
    expect(statusOf(boardOf('1234', misses(9)))).toBe('playing');
    expect(statusOf(boardOf('1234', [...misses(9), '1234']))).toBe('won');
    expect(statusOf(boardOf('1234', misses(10)))).toBe('lost');
  });

  test('is lost by resigning', () => {
    expect(statusOf(resigned(boardOf('1234', misses(1))))).toBe('lost');
  });

  test.each([
    [boardOf('1234'), [1, 2, 3], 'Fill all 4 slots first.'],
    [boardOf('1234'), [1, 2, 3, 7], 'There are only 6 symbols.'],
    [boardOf('1234', ['1234']), [1, 2, 3, 4], 'The game is over.'],
    [
      boardOf('1234', [], { ...CLASSIC_RULES, repeats: false }),
      [1, 1, 2, 3],
      'No symbol may be used twice.',
    ],
  ])('says why it refuses a guess (%#)', (board, guess, words) => {
    expect(refusalWords(playGuess(board, guess).reason)).toBe(words);
  });

  test('is not playable if it goes on after its end or has an illegal secret', () => {
    expect(isPlayable(boardOf('1234', ['1111', '1234']))).toBe(true);
    expect(isPlayable(boardOf('1234', ['1234', '1111']))).toBe(false);
    expect(isPlayable(boardOf('1237'))).toBe(false);
  });
});

describe('seeds', () => {
  test.each([
    ['hello', '6126'],
    ['Hello', '5334'],
    ['1982', '6436'],
    ['', '2321'],
    ['caf\u00e9', '3525'],
    ['cafe\u0301', '3525'],
  ])('the seed "%s" is the secret %s for ever', (seed, secret) => {
    expect(codeToText(secretFromSeed(CLASSIC_RULES, seed))).toBe(secret);
  });

  test('any text gives a legal secret on any board', () => {
    const property = fc.property(anyRules, fc.string({ unit: 'binary' }), (rules, seed) => {
      expect(codeProblem(rules, secretFromSeed(rules, seed))).toBeNull();
    });
    fc.assert(property, SEEDED);
  });

  test('similar seeds spread evenly over the secrets', () => {
    const EACH = 40;
    const counts = new Map();
    for (const index of range(1296 * EACH)) {
      const secret = codeToText(secretFromSeed(CLASSIC_RULES, `game ${index}`));
      counts.set(secret, (counts.get(secret) ?? 0) + 1);
    }
    const chiSquared = sum([...counts.values()].map((count) => (count - EACH) ** 2 / EACH));
    expect(counts.size).toBe(1296);
    // With 1,295 degrees of freedom, 999 fair samples in 1,000 fall below this.
    expect(chiSquared).toBeLessThan(1458);
  });

  test('a draw rejects the words that would favour low numbers', () => {
    const words = [2 ** 32 - 1, 1297];
    expect(drawBelow(() => words.shift(), 1296)).toBe(1);
  });
});
