import { expect, test, vi } from 'vitest';
import { kept } from './kept';

test('a drawing is made once for each set of arguments', () => {
  const make = vi.fn((size: number, isInverse: boolean) => ({ size, isInverse }));
  const drawing = kept(make);
  expect(drawing(1, true)).toBe(drawing(1, true));
  expect(drawing(1, false)).toEqual({ size: 1, isInverse: false });
  expect(make).toHaveBeenCalledTimes(2);
});

test('no more than the limit are held', () => {
  const make = vi.fn((words: string) => words.length);
  const width = kept(make, 2);
  expect(['a', 'bb', 'a', 'ccc', 'a'].map((words) => width(words))).toEqual([1, 2, 1, 3, 1]);
  expect(make.mock.calls.flat()).toEqual(['a', 'bb', 'ccc', 'a']);
});
