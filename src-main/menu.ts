import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../src-shared/bridge';

interface MenuActions {
  command(command: MenuCommand): void;
  toggleFullscreen(): void;
}

/** Replaces Electron's default menu, which binds reload, zoom and F11. */
export function menuTemplate(platform: NodeJS.Platform, actions: MenuActions): Item[] {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => actions.command(command),
  });
  const separator: Item = { type: 'separator' };
  const play = [
    item('&New Game', 'new-game', 'CmdOrCtrl+N'),
    item('H&ome', 'modes'),
    item('&Coach', 'coach'),
    item('Switch &Machine', 'switch'),
    item('&Records', 'statistics'),
  ];
  const settings = item('&Settings', 'settings', 'CmdOrCtrl+,');
  const help = [item('&How to Play', 'help'), item('&Credits', 'credits')];

  if (platform === 'darwin') {
    const hiding: Item[] = [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }];
    return [
      {
        role: 'appMenu',
        submenu: [{ role: 'about' }, settings, separator, ...hiding, separator, { role: 'quit' }],
      },
      { label: 'Game', submenu: [...play, separator, { role: 'close' }] },
      // Without it, copy and paste do nothing in the file dialogs.
      { role: 'editMenu' },
      { label: 'View', submenu: [{ role: 'togglefullscreen' }] },
      { role: 'windowMenu' },
      { role: 'help', submenu: help },
    ];
  }

  const fullscreen: Item = {
    label: '&Fullscreen',
    // Only shown, not registered: the page handles F11, and a second handler would toggle it straight back.
    accelerator: 'F11',
    registerAccelerator: false,
    click: () => actions.toggleFullscreen(),
  };
  return [
    { label: '&Game', submenu: [...play, settings, separator, { role: 'quit' }] },
    { label: '&View', submenu: [fullscreen] },
    { label: '&Help', submenu: help },
  ];
}
