import { powerSaveBlocker, type BrowserWindow } from 'electron';

const RECENT_MS = 5 * 60_000;

/** Pads do not keep the display awake, so the returned function does, for a while after a call. */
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
