import { powerSaveBlocker, type BrowserWindow } from 'electron';

const RECENT_MS = 5 * 60_000;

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
    timer = setTimeout(release, RECENT_MS);
  };
}
