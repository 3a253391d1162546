import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { announce, outputOf, SetupError } from './commands';
import { ensureDebianPackages, SOFTWARE_GL } from './debian';

const WINDOW_MANAGER_WAIT_MS = 20_000;

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
}

/** After this, `withDisplay` starts a private display even on a desktop. */
export function leaveDesktop(): void {
  delete process.env.DISPLAY;
  delete process.env.WAYLAND_DISPLAY;
}

/** What to start where there is no display. */
export interface PrivateDisplays {
  readonly count?: number;
  readonly screen?: `${number}x${number}`;
}

async function startServer(started: ChildProcess[], screen: string): Promise<string> {
  // With -displayfd the server picks a free display, and prints its number once it is listening.
  const args = ['-displayfd', '1', '-screen', '0', `${screen}x24`, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  started.push(server);
  const [number] = (await Promise.race([
    once(server.stdout, 'data'),
    once(server, 'exit').catch(() => []),
  ])) as unknown[];
  if (!Buffer.isBuffer(number)) throw new SetupError('Xvfb did not start. Is it installed?');
  return `:${number.toString().trim()}`;
}

/** Fullscreen and focus need a window manager. */
async function startWindowManager(started: ChildProcess[]): Promise<void> {
  started.push(spawn('openbox', [], { stdio: 'ignore' }).on('error', () => undefined));
  const deadline = Date.now() + WINDOW_MANAGER_WAIT_MS;
  while (!outputOf('xprop', ['-root', '_NET_SUPPORTING_WM_CHECK'])?.includes('window id')) {
    if (Date.now() > deadline) {
      throw new SetupError('openbox did not start. Are it and xprop installed?');
    }
    await delay(50);
  }
}

/** The displays that `withDisplay` started, for this process and its children. */
export const privateDisplays = (): string[] => process.env.CABINET_DISPLAYS?.split(' ') ?? [];

/** Runs `work` on the user's display, or on private ones where there is none. */
export async function withDisplay(
  work: () => Promise<void>,
  { count = 1, screen = '1920x1080' }: PrivateDisplays = {},
): Promise<void> {
  if (hasDisplay()) return work();

  await ensureDebianPackages(['xvfb', 'openbox', 'x11-utils', ...SOFTWARE_GL]);
  announce('No display: starting Xvfb and openbox');
  const started: ChildProcess[] = [];
  try {
    while (privateDisplays().length < count) {
      process.env.DISPLAY = await startServer(started, screen);
      await startWindowManager(started);
      process.env.CABINET_DISPLAYS = [...privateDisplays(), process.env.DISPLAY].join(' ');
    }
    await work();
  } finally {
    delete process.env.DISPLAY;
    delete process.env.CABINET_DISPLAYS;
    for (const child of started.reverse()) child.kill();
  }
}
