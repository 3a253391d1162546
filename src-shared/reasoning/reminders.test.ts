import { expect, test } from 'vitest';
import { CLASSIC_RULES } from '../engine/rules';
import { plainProse } from '../testing/english';
import { markedRows } from '../testing/rows';
import { cluesOf } from './trust';
import { atLeast, atMost, isIn, noFacts, withFacts } from './facts';
import { withReminders } from './reminders';
import { remark } from './thought';

const HAS_A_5 = { say: 'has', stance: 'known', symbols: [5] };

function recalled(sentence, rows, facts) {
  const start = withFacts(noFacts(CLASSIC_RULES), facts);
  const clues = cluesOf(CLASSIC_RULES, markedRows(rows));
  return plainProse(withReminders([remark([sentence])], start, clues));
}

test('a count from an earlier hint names the row that shows it, with the notes', () => {
  expect(recalled(HAS_A_5, '1234:0,1 4455:0,1', [atMost(4, 0), atLeast(5, 1)])).toBe(
    'Row 2 shows the code has a 5.',
  );
  const atMostOne = { say: 'has-at-most', stance: 'known', symbols: [5], count: 1 };
  expect(recalled(atMostOne, '5555:1,0', [atMost(5, 1)])).toBe(
    'Row 1 shows the code has at most one 5.',
  );
});

test.each([
  ['the notes show it', '5555:1,0', [isIn(5, 0)]],
  ['this very hint has proved it', '5555:1,0', []],
  ['the only row that proves it lacks the symbol', '1234:0,1', [atMost(6, 0), atLeast(5, 1)]],
  ['it takes two rows', '1235:0,2 1236:0,1', [atLeast(5, 1)]],
])('a count names no row if %s', (_, rows, facts) => {
  expect(recalled(HAS_A_5, rows, facts)).toBe('We know the code has a 5.');
});
