import { join } from 'node:path';
import { app, Menu } from 'electron';
import { connectPage, installMenu } from './connect';
import type { Flags } from './flags';
import { LanguageInUse } from './language';
import { beginLaunch } from './launch';
import { lockDown } from './lockdown';
import { registerScheme, servePage } from './protocol';
import { askBeforeLosingGames, saveBeforeQuitting } from './quitting';
import { Profile } from './storage/profile';
import { Transfers } from './storage/transfers';
import { darkenGtkTheme, setSwitches } from './switches';
import { openWindow } from './window';

async function run(flags: Flags): Promise<void> {
  registerScheme();
  setSwitches(app.commandLine, process.env);
  darkenGtkTheme(process.env);
  // Otherwise Chromium denies the page WebGL for good after the GPU's process has crashed.
  app.disableDomainBlockingFor3DAPIs();
  // Spares Electron from building its default menu.
  Menu.setApplicationMenu(null);
  const folder = join(app.getPath('userData'), 'data');
  const [profile] = await Promise.all([Profile.open(folder), app.whenReady()]);

  const language = new LanguageInUse(flags.lang, profile.settings.language);
  lockDown();
  servePage(join(import.meta.dirname, '../renderer'), language);
  const window = openWindow(profile, flags, language);
  const transfers = new Transfers(profile);
  connectPage(window, profile, transfers, flags, language);
  askBeforeLosingGames(window, profile);
  saveBeforeQuitting(profile, transfers);
  window.webContents.once('did-finish-load', () => installMenu(window, language));
}

const flags = beginLaunch();
if (flags) void run(flags);
