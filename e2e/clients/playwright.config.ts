import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config';

export default defineConfig({
  ...shared,
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results',
  // A user has one Orca at a time, and sound needs a core to itself.
  workers: 1,
  timeout: 90_000,
});
