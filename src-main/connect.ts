import { Menu, type BrowserWindow } from 'electron';
import type { LaunchRequest } from '../src-shared/bridge';
import { fileHandlers } from './file-requests';
import type { Flags } from './flags';
import { openGate } from './ipc';
import type { LanguageInUse } from './language';
import { launchRequestOf, onSecondLaunch } from './launch';
import { menuTemplate } from './menu';
import { requestHandlers } from './requests';
import type { Profile } from './storage/profile';
import type { Transfers } from './storage/transfers';
import { bringForward, send } from './window';

/** Joins the page to the profile, and to this launch's flags and any later launch's. */
export function connectPage(
  window: BrowserWindow,
  profile: Profile,
  transfers: Transfers,
  flags: Flags,
  language: LanguageInUse,
): void {
  // A request waits here until the page first asks, and is not repeated after a crash.
  let waiting: LaunchRequest | null = launchRequestOf(flags);
  const takeLaunchRequest = (): LaunchRequest => {
    const request = waiting ?? {};
    waiting = null;
    return request;
  };
  openGate(window.webContents, {
    ...requestHandlers(window, profile, flags, language, takeLaunchRequest),
    ...fileHandlers(window, profile, transfers, language),
  });

  profile.onChange((state) => send(window, 'storage', state));
  profile.onLateFiles = (late) => send(window, 'lateFiles', late);
  profile.meter.listener = (progress) => send(window, 'progress', progress);
  onSecondLaunch((later) => {
    bringForward(window, later);
    if (later.lang) language.change(later.lang);
    if (waiting) waiting = launchRequestOf({ ...flags, ...later });
    else send(window, 'launch', launchRequestOf(later));
  });
}

/** Builds the menu bar, and builds it again whenever the language changes. */
export function installMenu(window: BrowserWindow, language: LanguageInUse): void {
  async function install(): Promise<void> {
    const desktop = await language.words();
    const template = menuTemplate(process.platform, desktop, {
      command: (command) => send(window, 'command', command),
      toggleFullscreen: () => window.setFullScreen(!window.isFullScreen()),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
  language.onChange = () => void install();
  void install();
}
