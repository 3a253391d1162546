import { expect, test } from 'vitest';
import { symbolText } from '../../../src-shared/signs';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInHand } from '../context';
import { coachScreen } from './coach-screen';

function coachOf(game = gameOf('6126', ['1122', '3344'])) {
  const context = testContext({ game });
  return { context, coach: visit(context, coachScreen) };
}

test('a hint gives a deduction, then puts a guess in the row, guarded against a double press', () => {
  const { context, coach } = coachOf();
  coach.choose('Hint');
  expect([coach.name(), gameInHand(context).assisted]).toEqual(['thinking', true]);
  context.solver.finish();
  expect(coach.words()).toContain(`There is no ${symbolText(3)}`);
  coach.choose('Show the best guess');
  context.solver.finish();
  coach.send({ kind: 'fire' });
  expect(coach.view()).toMatchObject({
    rows: { length: 2 },
    message: expect.stringMatching(/Enter plays it\.$/),
  });
});

test('leaving while the coach thinks cancels the work', () => {
  const { context, coach } = coachOf();
  coach.choose('Codes that fit');
  expect(context.solver.waiting.size).toBe(1);
  coach.choose('Back');
  expect([coach.name(), context.solver.waiting.size]).toEqual(['coach', 0]);
});

test('the daily has no aids', () => {
  const { coach } = coachOf(dealt({ mode: 'daily' }));
  expect([coach.words(), coach.labels()]).toEqual(['The daily is played without help.', ['Back']]);
});

test('a finished game is reviewed row by row', () => {
  const { context, coach } = coachOf(gameOf('6126', ['1122', '6126']));
  coach.choose('Review');
  context.solver.finish();
  coach.choose('Row by row');
  expect(coach.words()).toMatch(/Codes after 114\nGrade Excellent/);
});

test('a count is worded as a number of times', () => {
  const { context, coach } = coachOf();
  coach.choose('Hint');
  const [{ listener }] = context.solver.waiting;
  listener.answer({ kind: 'at-least', symbol: 3, count: 2 });
  expect(coach.words()).toContain(`${symbolText(3)} appears at least twice`);
});
