import { expect, test } from 'vitest';
import { menuTemplate } from './menu';

const itemsOn = (platform) =>
  menuTemplate(platform, {}).flatMap((menu) => [menu, ...(menu.submenu ?? [])]);

test.each(['linux', 'win32', 'darwin'])(
  'the %s menu can quit, and neither reloads nor zooms',
  (platform) => {
    const roles = itemsOn(platform)
      .map(({ role }) => role)
      .join();
    expect(roles).toMatch(/quit/);
    expect(roles).not.toMatch(/reload|zoom|viewMenu|devtools/i);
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
