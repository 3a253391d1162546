import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme, powerSaveBlocker, screen } from 'electron';
import { eventChannel, type EventName, type Events } from '../src-shared/bridge';
import type { Flags } from './flags';
import type { LanguageInUse } from './language';
import { PAGE_URL } from './origin';
import type { Profile } from './storage/profile';
import { knowsPositions, startsFullscreen, windowOptions } from './window-options';

const CRASH_LIMIT = { count: 5, withinMs: 10_000 };
/** A window manager resizes a window a moment before it reports it fullscreen or maximised. */
const SETTLE_MS = 300;

export function send<N extends EventName>(window: BrowserWindow, name: N, event: Events[N]): void {
  if (!window.isDestroyed()) window.webContents.send(eventChannel(name), event);
}

function rememberPlace(window: BrowserWindow, profile: Profile): void {
  const save = (): void => {
    if (window.isDestroyed() || window.isFullScreen() || window.isMinimized()) return;
    const { x, y, width, height } = window.getBounds();
    const place = { ...(knowsPositions(process.env) && { x, y }), width, height };
    const maximized = window.isMaximized();
    profile.changeSettings({
      window: { ...(maximized ? profile.settings.window : place), maximized },
    });
  };
  let timer: NodeJS.Timeout | undefined;
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);

  const report = (fullscreen: boolean) => (): void => {
    profile.changeSettings({ fullscreen });
    send(window, 'fullscreen', fullscreen);
  };
  window.on('enter-full-screen', report(true)).on('leave-full-screen', report(false));
}

async function giveUp(language: LanguageInUse, reason: string): Promise<void> {
  const desktop = await language.words();
  dialog.showErrorBox(desktop.dialogs.crashTitle, desktop.dialogs.crash({ reason }));
  app.quit();
}

function reviveAfterCrash(window: BrowserWindow, language: LanguageInUse): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    const now = Date.now();
    crashes = [...crashes.filter((at) => now - at < CRASH_LIMIT.withinMs), now];
    if (crashes.length < CRASH_LIMIT.count) {
      // Electron is still tearing the old process down while this event runs.
      setImmediate(() => {
        if (!window.isDestroyed()) window.reload();
      });
      return;
    }
    void giveUp(language, reason);
  });
}

export function openWindow(profile: Profile, flags: Flags, language: LanguageInUse): BrowserWindow {
  const { window: place, fullscreen: saved } = profile.settings;
  const fullscreen = startsFullscreen(flags, saved, process.env);
  const displays = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()];
  const areas = displays.map((display) => display.workArea);
  const preload = join(import.meta.dirname, '../preload/index.cjs');
  // Elsewhere the executable carries the icon.
  const icon = process.platform === 'linux' ? join(import.meta.dirname, 'icon.png') : undefined;
  // Title bars, menus and dialogs suit the dark cabinet.
  nativeTheme.themeSource = 'dark';
  const window = new BrowserWindow({ ...windowOptions(place, areas, preload), icon });
  void window.loadURL(PAGE_URL);

  // In this order, the system knows what to go back to when fullscreen ends.
  if (place.maximized) window.maximize();
  if (fullscreen) window.setFullScreen(true);
  profile.changeSettings({ fullscreen });
  rememberPlace(window, profile);
  reviveAfterCrash(window, language);
  return window;
}

export function bringForward(window: BrowserWindow, flags: Flags): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  if (flags.fullscreen || flags.windowed) window.setFullScreen(!flags.windowed);
  window.focus();
}

const KEEP_AWAKE_MS = 5 * 60_000;

/** Gamepad input does not stop the screen saver. Each call of the returned function holds it off for a while. */
export function keepAwakeOnDemand(window: BrowserWindow): () => void {
  let blocker: number | null = null;
  let timer: NodeJS.Timeout | undefined;
  const release = (): void => {
    clearTimeout(timer);
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    blocker = null;
  };
  window.on('blur', release);

  return () => {
    if (!window.isFocused()) return;
    blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    clearTimeout(timer);
    timer = setTimeout(release, KEEP_AWAKE_MS);
  };
}
