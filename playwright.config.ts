import { defineConfig } from '@playwright/test';
import { privateDisplays } from './build/setup/display';

// Focus and fullscreen belong to a whole display, so each worker needs its own.
const displays = privateDisplays();
const display = displays[Number(process.env.TEST_PARALLEL_INDEX)];
if (display) process.env.DISPLAY = display;
// The tests read English, whatever the system speaks.
process.env.LANGUAGE = 'en';

export default defineConfig({
  testDir: 'e2e',
  // These need other programs or install packages, and have commands of their own.
  testIgnore: ['clients/**', 'installed/**'],
  workers: Math.max(1, displays.length),
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
