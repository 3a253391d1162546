import { app, type BrowserWindow } from 'electron';
import type { Profile } from './storage/profile';
import type { Transfers } from './storage/transfers';
import { bringForward, send } from './window';

/** Every way of quitting closes the window first. It stays open, and asks, if games would be lost. */
export function askBeforeLosingGames(window: BrowserWindow, profile: Profile): void {
  let mayClose = false;
  async function saveOrAsk(): Promise<void> {
    await profile.flush();
    mayClose = !profile.hasUnsavedGames || profile.state.problem === null;
    if (window.isDestroyed()) return;
    if (mayClose) {
      window.close();
    } else {
      bringForward(window, {});
      send(window, 'unsaved', null);
    }
  }

  window.on('close', (event) => {
    if (mayClose || !profile.hasUnsavedGames || window.webContents.isCrashed()) return;
    event.preventDefault();
    void saveOrAsk();
  });
}

export function saveBeforeQuitting(profile: Profile, transfers: Transfers): void {
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.allSettled([transfers.close(), profile.close()]).then(() => app.exit(0));
  });
}
