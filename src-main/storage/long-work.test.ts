import { expect, test } from 'vitest';
import { range } from '../../src-shared/numbers';
import { inBatches } from './long-work';

test('whatever else is waiting has its turn between one batch and the next', async () => {
  const steps = [];
  for await (const batch of inBatches(range(1200))) {
    steps.push(batch.length);
    setImmediate(() => steps.push('turn'));
  }
  expect(steps).toEqual([500, 'turn', 500, 'turn', 200, 'turn']);
});
