import { expect, test } from 'vitest';
import { erase, placeCursor, stepSymbol, typeSymbol } from './draft';

/** '1[.]..' is a 1, then three unset slots with the cursor on the first. */
const draft = (text) => ({
  slots: Array.from(text.replace(/[[\]]/g, ''), (slot) => Number(slot) || 0),
  cursor: text.indexOf('['),
});

test.each([
  ['[.]...', '5[.]..'],
  ['[1]2..', '125[.]'],
  ['.23[.]', '[.]235'],
  ['123[.]', '123[5]'],
  ['1[2]34', '15[3]4'],
])('typing 5 turns %s into %s', (before, after) => {
  expect(typeSymbol(draft(before), 5)).toEqual(draft(after));
});

test.each([
  ['[.]...', 1, '[1]...'],
  ['[.]...', -1, '[6]...'],
  ['[6]...', 1, '[1]...'],
  ['[1]...', -1, '[6]...'],
  ['.[3]..', 1, '.[4]..'],
])('%s stepped by %i is %s', (before, step, after) => {
  expect(stepSymbol(draft(before), step, 6)).toEqual(draft(after));
});

test.each([
  ['12[.].', '1[.]..'],
  ['123[4]', '123[.]'],
  ['[.]23.', '.2[.].'],
  ['.2[.].', '[.]...'],
  ['..[.].', '[.]...'],
  ['[.]...', '[.]...'],
])('erasing turns %s into %s', (before, after) => {
  expect(erase(draft(before))).toEqual(draft(after));
});

test('the cursor stops at the ends of the row', () => {
  expect(placeCursor(draft('[.]...'), -1).cursor).toBe(0);
  expect(placeCursor(draft('...[.]'), 4).cursor).toBe(3);
});
