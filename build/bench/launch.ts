import { setTimeout as delay } from 'node:timers/promises';
import { commandLine, electronExecutable } from '../drive/cabinet';
import { writeEmptyApp } from '../drive/empty-window';
import { ProfileFolder } from '../drive/profile-folder';
import { Unattended } from '../drive/unattended';
import { WINDOW_SIZES } from './conditions';
import { CAN_READ_PROCESSES, cpuMs, pssMegabytes } from '../drive/processes';
import { interleave, median, ratio, report } from './report';

/** Long enough for any launch to be over before the debugger disturbs it. */
const UNDISTURBED_MS = 2500;
const IDLE_AFTER_MS = 5000;
const IDLE_FOR_MS = 6000;

type Start = () => Unattended;

export const starter =
  (profile: ProfileFolder, flags: string[], app?: string): Start =>
  () =>
    new Unattended(electronExecutable(), commandLine(profile, flags, app));

/** From the spawn until the last of the cabinet's pictures and words is on the screen. */
async function timeLaunch(start: Start): Promise<number> {
  const app = start();
  await delay(UNDISTURBED_MS);
  const page = await app.attach();
  const paintedAt = (type: string): Promise<number> =>
    page.evaluate(
      (options) =>
        new Promise<number>((resolve) => {
          new PerformanceObserver((list) =>
            resolve(performance.timeOrigin + (list.getEntries().at(-1)?.startTime ?? NaN)),
          ).observe(options);
        }),
      { type, buffered: true },
    );
  const finishedAt = Math.max(
    await paintedAt('paint'),
    await paintedAt('largest-contentful-paint'),
  );
  await app.stop();
  return finishedAt - app.startedAt;
}

/** Median launch times. Two unmeasured rounds fill the disk's cache and V8's first. */
export async function compareLaunches(starts: Start[]): Promise<number[]> {
  const launches = await interleave(
    2 + 15,
    starts.map((start) => () => timeLaunch(start)),
  );
  return launches.map((each) => median(each.slice(2)));
}

/** Makes a guess, which sounds and blinks, and then leaves the board alone. */
async function idle(start: Start): Promise<{ memory: number; cpu: number; frames: number }> {
  const app = start();
  await delay(UNDISTURBED_MS);
  const page = await app.attach();
  await page.keyboard.type('1122');
  await delay(IDLE_AFTER_MS);
  const counter = await page.evaluateHandle(() => {
    const count = { frames: 0 };
    const original = window.requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => (count.frames++, original(callback));
    return count;
  });
  const before = cpuMs(app.pid);
  await delay(IDLE_FOR_MS);
  const cpu = (100 * (cpuMs(app.pid) - before)) / IDLE_FOR_MS;
  const memory = pssMegabytes(app.pid);
  const { frames } = await counter.jsonValue();
  await app.stop();
  return { memory, cpu, frames };
}

/** Hands `measure` the means to start the game, and an empty window, with these flags. */
async function withBothApps(
  flags: string[],
  measure: (starts: Start[]) => Promise<void>,
): Promise<void> {
  const folders = [
    new ProfileFolder().withSettings(),
    new ProfileFolder(),
    new ProfileFolder(),
  ] as const;
  await measure([
    starter(folders[0], flags),
    starter(folders[1], flags, writeEmptyApp(folders[2].path)),
  ]);
  for (const folder of folders) folder.remove();
}

export async function benchLaunch(
  label: string,
  flags: string[],
  sizes: readonly (keyof typeof WINDOW_SIZES)[],
): Promise<void> {
  for (const size of sizes) {
    const sizeFlags = WINDOW_SIZES[size];
    await withBothApps([...flags, ...sizeFlags], async (starts) => {
      const [ours = 0, empty = 0] = await compareLaunches(starts);
      const target = sizeFlags.length === 0 ? 'must 1.3x' : 'must 1.6x';
      report(`Launch to the whole cabinet, ${size}, ${label}`, ratio(ours, empty, 'ms'), target);
    });
  }
}

export async function benchIdle(label: string, flags: string[]): Promise<void> {
  if (!CAN_READ_PROCESSES) return;
  await withBothApps(flags, async (starts) => {
    const [game = [], base = []] = await interleave(
      3,
      starts.map((start) => () => idle(start)),
    );
    const of = (runs: typeof game, name: 'memory' | 'cpu'): number =>
      median(runs.map((run) => run[name]));
    report(`Memory, ${label}`, ratio(of(game, 'memory'), of(base, 'memory'), 'MB'), 'must 1.15x');
    report(
      `Idle CPU, ${label}`,
      `${of(game, 'cpu').toFixed(1)}% / ${of(base, 'cpu').toFixed(1)}% of a core`,
      'within 1 point',
    );
    report(`Idle frames, ${label}`, String(Math.max(...game.map(({ frames }) => frames))), 'none');
  });
}
