import { expect } from '@playwright/test';

/** The choices that only open a page. */
const LINKS = `play modes own-board game-codes story course tape-1 worked-example run high-scores
  enter-seed duel player-1 machine-breaks set-code records calendar tallies skill statistics history
  filter settings controls keys pad-buttons data restore-backup how-to-play coach credits`.split(
  /\s+/,
);

/** Opens every page that lies under the one showing, and calls `visit` on each. */
export async function walkPages(cabinet, visit, seen = new Set()) {
  const { page } = cabinet;
  const title = () => page.locator('main:not([data-screen=thinking]) #page-title').textContent();
  const here = await title();
  const screen = await cabinet.main.getAttribute('data-screen');
  seen.add(here);
  await visit(here);
  const items = await page
    .getByRole('menuitem')
    .evaluateAll((all) => all.map((item) => [item.dataset.choice, item.textContent.trim()]));
  expect(items.filter(([id]) => /^back/.test(id))).toHaveLength(1);
  // There, `play` plays the code.
  const links = screen === 'code-entry' ? [] : items.filter(([id]) => LINKS.includes(id));
  for (const [, label] of links) {
    await cabinet.choose([label]);
    if (!seen.has(await title())) await walkPages(cabinet, visit, seen);
    await cabinet.press('Escape');
    await expect(page.locator('#page-title')).toHaveText(here);
  }
  return seen;
}
