import { expect, test } from 'vitest';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { range } from '../../../src-shared/numbers';
import { codeText } from '../../../src-shared/signs';
import { gradeOf } from '../../../src-shared/solver/skill';
import { gameOf, recordOf } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { recordScreen } from '../records/record-screen';

test.each([
  [0, 'Perfect'],
  [0.002, 'Excellent'],
  [0.104, 'Excellent'],
  [0.106, 'Good'],
  [0.254, 'Good'],
  [0.604, 'Fair'],
  [0.606, 'Costly'],
])('a cost of %f is graded as it is shown: %s', (cost, grade) => {
  expect(gradeOf({ cost }, true)).toBe(grade);
});

const longGame = (rows) =>
  gameOf('1234', [...Array(rows - 1).fill('1111'), '1234'], {
    rules: { ...CLASSIC_RULES, tries: 20 },
  });
/** The words at the left of the picture, where rows have their numbers. */
const onTube = (page) =>
  paint(machineById('spectrum'), page.view(), after(LATER))
    .figures.filter(({ x }) => x < 24)
    .map(({ name }) => name);
const numbers = (page, pattern) =>
  onTube(page)
    .flatMap((line) => pattern.exec(line)?.[1] ?? [])
    .map(Number);

test.each([12, 20])('all %i rows of a game can be seen in its record and its chart', (count) => {
  const context = testContext();
  const record = { ...recordOf('long', 1), game: longGame(count), elapsedMs: 61_000 };
  const page = visit(context, () => recordScreen(context, record));
  const allPages = (pattern) => {
    const found = [];
    while (!numbers(page, pattern).some((row) => found.includes(row))) {
      found.push(...numbers(page, pattern));
      page.choose('Rows');
    }
    return found;
  };
  const expected = range(count).map((index) => index + 1);
  expect(allPages(/^Row (\d+)/)).toEqual(expected);
  page.choose('Review');
  context.solver.finish();
  expect(allPages(/^(\d+)$/)).toEqual(expected);
});

test('only a game that was won is called well played', () => {
  const rows = [{ index: 0, cost: 0 }];
  expect(lesson({ rows, stillExpected: 0 })).toMatch(/^Well played!/);
  expect(lesson({ rows, stillExpected: 3.5 })).toMatch(/^The code was not found/);
});

test('a game that can be retried covers its code and its winning row until asked', () => {
  const page = visit(testContext(), (context) => recordScreen(context, recordOf('game', 2)));
  const timesShown = () => page.words().split(codeText([1, 2, 3, 4])).length - 1;
  expect(timesShown()).toBe(0);
  page.choose('Show the answer');
  expect(timesShown()).toBe(2);
});
