import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';

export const sh = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'], ...options });

/** Waits out or skips the boot of a game that was started from outside Playwright. */
export async function reachBoard(app) {
  const page = await app.attach();
  await page.waitForSelector('main[data-renderer]');
  await page.keyboard.press('z');
  await expect(page.locator('main')).toHaveAttribute('data-ready');
  return page;
}

export async function quit(app, page) {
  // The page may be gone before it can answer.
  await page.evaluate(() => void window.cabinet.request('quit', null)).catch(() => {});
  await app.ended();
}
