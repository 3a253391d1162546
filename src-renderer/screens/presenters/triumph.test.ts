import { expect, test } from 'vitest';
import { gameOf } from '../../../src-shared/testing/games';
import { presenterOf } from '.';

const present = (game) => presenterOf({ present }, game);
const triumphOf = (game) => present(game).triumph();
const wonIn = (guesses) => gameOf('1234', [...Array(guesses - 1).fill('1111'), '1234']);

test('a quicker win is a greater triumph, unless it had help', () => {
  expect([1, 4, 5, 6, 7, 10].map(wonIn).map(triumphOf)).toEqual([3, 3, 2, 2, 1, 1]);
  expect(triumphOf({ ...wonIn(2), assisted: true })).toBe(1);
});
