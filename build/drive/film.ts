// Films the running app, as a GIF.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { run } from '../setup/commands';

const FRAMES_A_SECOND = 10;
/** One palette for the whole film, and in each frame only the area that has changed. */
const TO_GIF = `fps=${FRAMES_A_SECOND},split[a][b];[a]palettegen=stats_mode=diff[colours];[b][colours]paletteuse=dither=none:diff_mode=rectangle`;

/** Films the page for as long as `play` takes. It needs ffmpeg. */
export async function film(page: Page, path: string, play: () => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cabinet-film-'));
  const frames: { readonly file: string; readonly at: number }[] = [];
  const devtools = await page.context().newCDPSession(page);
  // Chromium sends a frame only when the picture changes.
  devtools.on('Page.screencastFrame', ({ data, sessionId }) => {
    const file = `${frames.length}.png`;
    frames.push({ file, at: performance.now() });
    writeFileSync(join(folder, file), data, 'base64');
    void devtools.send('Page.screencastFrameAck', { sessionId });
  });
  await devtools.send('Page.startScreencast', { format: 'png' });
  await play();
  await devtools.send('Page.stopScreencast');

  const end = performance.now();
  const list = frames.map(
    ({ file, at }, index) =>
      `file ${file}\nduration ${((frames[index + 1]?.at ?? end) - at) / 1000}\n`,
  );
  // ffmpeg ignores the last entry's length, so the last frame is listed twice.
  writeFileSync(join(folder, 'frames.txt'), [...list, list.at(-1)].join(''));
  const input = ['-f', 'concat', '-i', join(folder, 'frames.txt')];
  await run('ffmpeg', ['-y', '-loglevel', 'error', ...input, '-filter_complex', TO_GIF, path]);
  rmSync(folder, { recursive: true });
}
