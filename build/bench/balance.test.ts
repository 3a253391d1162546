import { expect, test } from 'vitest';
import { finishRate, runsOf } from './balance';
import { makeBots } from './run-bots';

// The benchmark plays more runs, and has the coach play too.
test('few runs are finished by heeding two rows, and under half by heeding all', () => {
  const { forgetful, fitting } = makeBots();
  const [careless, careful] = [forgetful, fitting].map((bot) => finishRate(runsOf(bot, 100)));
  expect(careless).toBeGreaterThan(0);
  expect(careless).toBeLessThanOrEqual(0.1);
  expect(careful).toBeGreaterThanOrEqual(0.25);
  expect(careful).toBeLessThanOrEqual(0.5);
});
