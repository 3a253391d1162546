import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { wireForTest } from '../testing/services';
import { watchForSleep } from './sleep';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  ['a key wakes it', 0],
  ['the player then thinks on', 300_000],
])("a game's time holds minutes of thought, but not a sleep: %s", async (_, thoughtMs) => {
  let sleptMs = 0;
  const now = () => performance.now() + sleptMs;
  const { dispatch, stores } = await wireForTest({ now, takeSleptMs: watchForSleep({ now }) });
  dispatch({ kind: 'symbol', symbol: 1 });
  await vi.advanceTimersByTimeAsync(120_000);
  sleptMs += 8000;
  await vi.advanceTimersByTimeAsync(thoughtMs);
  dispatch({ kind: 'symbol', symbol: 2 });
  const { elapsedMs } = stores.play.state.active.saved;
  // The moment at which it fell asleep is known only to within a second.
  expect(elapsedMs).toBeLessThanOrEqual(120_000 + thoughtMs);
  expect(elapsedMs).toBeGreaterThanOrEqual(119_000 + thoughtMs);
});
