import { expect, test } from 'vitest';
import { symbolText } from '../../src-shared/signs';
import { asProse, spoken } from './spoken';

test('lines are read as sentences, with no punctuation doubled', () => {
  expect(asProse(['Nothing shows.', 'Keep count:', 'twice for 2...', 'Esc: home'])).toBe(
    'Nothing shows. Keep count: twice for 2... Esc: home.',
  );
});

test('several of a symbol are spoken as a plural that can be said', () => {
  const names = ['1 dollar', '2 hash'];
  expect(spoken(`two ${symbolText(1)}s and two ${symbolText(2)}s`, names)).toBe(
    'two 1 dollars and two 2 hash signs',
  );
});
