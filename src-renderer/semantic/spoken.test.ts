import { expect, test } from 'vitest';
import { asProse } from './spoken';

test('lines are read as sentences, with no punctuation doubled', () => {
  expect(asProse(['Nothing shows.', 'Keep count:', 'twice for 2...', 'Esc: menu'])).toBe(
    'Nothing shows. Keep count: twice for 2... Esc: menu.',
  );
});
