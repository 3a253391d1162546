import { expect, test } from 'vitest';
import { medianEffort } from './presses';

test('hints alone solve a typical hard puzzle in 19 presses or fewer', () => {
  expect(medianEffort().presses).toBeLessThanOrEqual(19);
});
