import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../src-shared/bridge';
import type { Catalogue } from '../src-shared/languages/catalogue';

interface MenuActions {
  command(command: MenuCommand): void;
  toggleFullscreen(): void;
}

const SEPARATOR: Item = { type: 'separator' };

/** Replaces Electron's default menu, which binds reload, zoom and F11. Electron labels a role in English only. */
export function menuTemplate(
  platform: NodeJS.Platform,
  desktop: Catalogue['desktop'],
  actions: MenuActions,
): Item[] {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => actions.command(command),
  });
  const play = [
    item(desktop.menu.newGame, 'new-game', 'CmdOrCtrl+N'),
    item(desktop.menu.home, 'modes'),
    item(desktop.menu.coach, 'coach'),
    item(desktop.menu.switchMachine, 'switch'),
    item(desktop.menu.records, 'statistics'),
  ];
  const settings = item(desktop.menu.settings, 'settings', 'CmdOrCtrl+,');
  const help = [item(desktop.menu.howToPlay, 'help'), item(desktop.menu.credits, 'credits')];
  const quit: Item = { role: 'quit', label: desktop.menu.quit };

  if (platform === 'darwin') {
    const role = (name: NonNullable<Item['role']> & keyof typeof desktop.macMenu): Item => ({
      role: name,
      label: desktop.macMenu[name],
    });
    const hiding = [role('hide'), role('hideOthers'), role('unhide')];
    const clipboard = [role('cut'), role('copy'), role('paste'), role('selectAll')];
    return [
      {
        role: 'appMenu',
        submenu: [role('about'), settings, SEPARATOR, ...hiding, SEPARATOR, quit],
      },
      { label: desktop.menu.game, submenu: [...play, SEPARATOR, role('close')] },
      // Without it, copy and paste do nothing in the file dialogs.
      {
        role: 'editMenu',
        label: desktop.macMenu.edit,
        submenu: [role('undo'), role('redo'), SEPARATOR, ...clipboard],
      },
      {
        label: desktop.menu.view,
        submenu: [{ role: 'togglefullscreen', label: desktop.menu.fullscreen }],
      },
      {
        role: 'windowMenu',
        label: desktop.macMenu.window,
        submenu: [role('minimize'), role('zoom')],
      },
      { role: 'help', label: desktop.menu.help, submenu: help },
    ];
  }

  const fullscreen: Item = {
    label: desktop.menu.fullscreen,
    // Only shown, not registered: the page handles F11, and a second handler would toggle it straight back.
    accelerator: 'F11',
    registerAccelerator: false,
    click: () => actions.toggleFullscreen(),
  };
  return [
    { label: desktop.menu.game, submenu: [...play, settings, SEPARATOR, quit] },
    { label: desktop.menu.view, submenu: [fullscreen] },
    { label: desktop.menu.help, submenu: help },
  ];
}
