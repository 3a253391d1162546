import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // These install packages, and have commands of their own.
  testIgnore: 'installed/**',
  // One window at a time: focus and fullscreen belong to the whole display.
  workers: 1,
  retries: 0,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
