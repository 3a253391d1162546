import { expect, test } from 'vitest';
import { medianEffort } from './presses';

test('hints alone solve a typical hard puzzle in 24 presses or fewer', () => {
  expect(medianEffort(50).presses).toBeLessThanOrEqual(24);
});
