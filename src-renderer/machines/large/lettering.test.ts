import { expect, test } from 'vitest';
import { SKIN } from '../spectrum/skin';
import { linesOf, widthOf } from './lettering';

test.each([
  ['/home/player/', 'games.json'],
  ['C:\\Users\\player\\', 'games.json'],
  ['codebreaker-', 'backup.json'],
])('a path breaks after %s', (first, second) => {
  const room = widthOf(SKIN, `${first}${second.slice(0, 3)}`);
  expect(linesOf(SKIN, first + second, room)).toEqual([first, second]);
});

test('a game code among words stays whole, and a name too long for a line is still all shown', () => {
  const room = widthOf(SKIN, 'Copy 194-HEK-');
  expect(linesOf(SKIN, 'Copy 194-HEK-4F5', room)).toEqual(['Copy', '194-HEK-4F5']);
  const name = 'w'.repeat(40);
  const lines = linesOf(SKIN, name, room);
  expect(lines.join('')).toBe(name);
  expect(Math.max(...lines.map((line) => widthOf(SKIN, line)))).toBeLessThanOrEqual(room);
});
