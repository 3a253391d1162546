import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Sitting } from '../testing/sitting';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function firstLaunch() {
  const sitting = new Sitting();
  sitting.disk.preferences.bootedMachines = [];
  return sitting.launch();
}

test('a boot ends by itself', async () => {
  const sitting = await firstLaunch();
  expect(sitting.screen).toBe('boot');
  await sitting.pause(sitting.app.stores.preferences.machine.bootMs);
  expect(sitting.screen).toBe('board');
});

test('each machine boots only when it is first used, and the key that skips that types nothing', async () => {
  const sitting = await firstLaunch();
  await sitting.type('1');
  expect([sitting.screen, sitting.draft]).toEqual(['board', '....']);
  await sitting.send('switch');
  expect(sitting.screen).toBe('boot');
  await sitting.send('fire', 'switch');
  expect(sitting.screen).toBe('board');
  await sitting.launch({ machine: 'atari' });
  expect(sitting.screen).toBe('board');
});
