import { expect, test } from 'vitest';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInPlay } from '../context';
import { coachScreen } from './coach-screen';

function coachOf(game = gameOf('6126', ['1122', '3344'])) {
  const context = testContext({ game });
  return { context, coach: visit(context, coachScreen) };
}

test('the best guess goes in the row, guarded against a double press', () => {
  const { context, coach } = coachOf();
  coach.choose('Show the best guess');
  expect([coach.name(), gameInPlay(context).assisted]).toEqual(['thinking', true]);
  context.solver.finish();
  coach.send({ kind: 'fire' });
  expect(coach.view()).toMatchObject({
    rows: { length: 2 },
    message: expect.stringMatching(/Enter plays it\.$/),
  });
});

test('the warnings, the codes that fit and taking back are each within one move of where the page opens', () => {
  const { coach } = coachOf();
  const { selected } = coach.view();
  expect(coach.labels().slice(selected - 1, selected + 2)).toEqual([
    'Warnings',
    'Codes that fit',
    'Take back the last row',
  ]);
});

test('leaving while the coach thinks cancels the work', () => {
  const { context, coach } = coachOf();
  coach.choose('Codes that fit');
  expect(context.solver.waiting.length).toBe(1);
  coach.choose('Back');
  expect([coach.name(), context.solver.waiting.length]).toEqual(['coach', 0]);
});

test('the daily has no aids', () => {
  const { coach } = coachOf(dealt({ mode: 'daily' }));
  expect([coach.words(), coach.labels()]).toEqual(['The daily is played without help.', ['Back']]);
});
