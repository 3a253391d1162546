// What happens before there is a window: flags, the user-data folder and the single instance.
import {
  existsSync,
  mkdirSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';
import type { LaunchRequest } from '../src-shared/bridge';
import { Flags, parseFlags, usage } from './flags';

const STDOUT = 1;
const STDERR = 2;
const BAD_FLAG_EXIT_CODE = 2;

function exitWith(stream: number, text: string): null {
  writeSync(stream, `${text}\n`);
  app.exit(stream === STDERR ? BAD_FLAG_EXIT_CODE : 0);
  return null;
}

const complain = (reason: string): null => exitWith(STDERR, `codebreaker-cabinet: ${reason}`);

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function canWriteIn(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
    writeFileSync(probe, '.');
    return true;
  } catch {
    return false;
  } finally {
    if (isFile(probe)) rmSync(probe);
  }
}

/** Chromium's lock is a link to "host-pid", or on Windows a file that is deleted when its process ends. */
function isLockHeld(folder: string): boolean {
  try {
    return process.kill(Number(readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1)), 0);
  } catch {
    return isFile(join(folder, 'lockfile'));
  }
}

/** The flags to run with, or null if this process has nothing more to do and is exiting. */
export function beginLaunch(): Flags | null {
  const parsed = parseFlags(process.argv.slice(1));
  if (!parsed.ok) return complain(parsed.reason);
  const flags = parsed.value;
  if (flags.help) return exitWith(STDOUT, usage());
  if (flags.version) return exitWith(STDOUT, app.getVersion());

  const folder = flags['user-data-dir'];
  if (folder && isFile(folder)) return complain(`--user-data-dir must be a folder: ${folder}`);
  if (folder) app.setPath('userData', resolve(folder));

  // Chromium reorders a second launch's arguments, so the parsed flags travel as data.
  if (app.requestSingleInstanceLock(flags)) return flags;
  // The lock also fails on a full or read-only disk, where the game must still run.
  const userData = app.getPath('userData');
  if (!isLockHeld(userData) && !canWriteIn(userData)) return flags;
  app.exit(0);
  return null;
}

export function onSecondLaunch(listener: (flags: Flags) => void): void {
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const flags = v.safeParse(Flags, data);
    listener(flags.success ? flags.output : {});
  });
}

export function launchRequestOf({
  machine,
  layout,
  lang,
  mode,
  lock,
  level,
  game,
  code,
}: Flags): LaunchRequest {
  return { machine, layout, language: lang, mode, lock, level, seed: game, code };
}
