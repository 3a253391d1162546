import { expect } from '@playwright/test';

const SIDE_EFFECTS =
  /^(Back|Exit|Power|Reset|New game|New run|Go on|Done|Classic|Start|Play|Copy|Export|Save|Choose a|Paste|Erase$|Show|Take|Daily|Hint|Try again|Begin|Skip|Next|Prize|Practise|Earlier|Later)|^(?!Filter|Classic|Course|1 Marks).*: /;

/** Opens every page that lies under the one showing, and calls `visit` on each. */
export async function walkPages(cabinet, visit, seen = new Set()) {
  const { page } = cabinet;
  const title = () => page.locator('main:not([data-screen=thinking]) #page-title').textContent();
  const here = await title();
  seen.add(here);
  await visit(here);
  const labels = (await page.getByRole('menuitem').allTextContents()).map((label) => label.trim());
  expect(labels.filter((label) => label.startsWith('Back'))).toHaveLength(1);
  for (const label of labels.filter((text) => !SIDE_EFFECTS.test(text))) {
    await cabinet.choose([label]);
    if (!seen.has(await title())) await walkPages(cabinet, visit, seen);
    await cabinet.press('Escape');
    await expect(page.locator('#page-title')).toHaveText(here);
  }
  return seen;
}
