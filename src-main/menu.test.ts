import { expect, test } from 'vitest';
import { LANGUAGE_IDS, loadCatalogue } from '../src-shared/languages';
import { desktop } from '../src-shared/languages/en/desktop';
import { menuTemplate } from './menu';

const itemsOn = (platform) =>
  menuTemplate(platform, desktop, {}).flatMap((menu) => [menu, ...(menu.submenu ?? [])]);

test.each(['linux', 'win32', 'darwin'])(
  'the %s menu can quit, and neither reloads nor zooms',
  (platform) => {
    const roles = itemsOn(platform)
      .map(({ role }) => role)
      .join();
    expect(roles).toMatch(/quit/);
    expect(roles).not.toMatch(/reload|zoomIn|zoomOut|resetZoom|viewMenu|devtools/i);
  },
);

test('F11 is shown but left to the page, and macOS gets its own conventions', () => {
  expect(
    itemsOn('linux').find(({ accelerator }) => accelerator === 'F11').registerAccelerator,
  ).toBe(false);
  expect(itemsOn('darwin').map(({ role }) => role)).toEqual(
    expect.arrayContaining(['appMenu', 'about', 'editMenu', 'togglefullscreen', 'windowMenu']),
  );
});

test.each(['linux', 'darwin'])(
  'on %s no item is left to Electron, which has only English',
  (platform) => {
    const unlabelled = itemsOn(platform).filter(
      ({ label, type }) => !label && type !== 'separator',
    );
    expect(unlabelled.filter(({ role }) => role !== 'appMenu')).toEqual([]);
  },
);

test.each(LANGUAGE_IDS)(
  'in %s each item of a menu has an Alt letter of its own',
  async (language) => {
    const bar = menuTemplate('linux', (await loadCatalogue(language)).desktop, {});
    for (const items of [bar, ...bar.map(({ submenu }) => submenu)]) {
      const letters = items.flatMap(({ label }) =>
        label ? /&(\w)/.exec(label)[1].toLowerCase() : [],
      );
      expect(letters).toEqual([...new Set(letters)]);
    }
  },
);
