import { constants } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, format, parse } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { SaveProblem } from '../../src-shared/bridge';

/** An antivirus briefly locks a file that is being renamed. These are the waits between tries. */
const LOCK_WAITS_MS = [20, 50, 100, 200, 400];

const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** A write that is refused by our own rules rather than by the disk. */
export class SaveRefused extends Error {
  constructor(readonly problem: SaveProblem) {
    super(problem);
  }
}

export function problemOf(error: unknown): SaveProblem {
  if (error instanceof SaveRefused) return error.problem;
  if (['ENOSPC', 'EDQUOT'].includes(errorCode(error))) return 'disk-full';
  return ['EROFS', 'EACCES', 'EPERM'].includes(errorCode(error)) ? 'read-only' : 'failed';
}

const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error));

/** Throws the error again, unless it says that there was no such file. */
export function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error;
  return undefined;
}

export type Unread = 'missing' | 'oversized' | 'unreadable';

/** Undefined if there is no such file. */
export async function sizeOf(path: string): Promise<number | undefined> {
  return (await fs.stat(path).catch(unlessMissing))?.size;
}

/** 0 for a file that is missing or unreadable. */
export const sizeOrZero = async (path: string): Promise<number> =>
  (await sizeOf(path).catch(() => undefined)) ?? 0;

/** Gives what `read` makes of a file of this size, or why the file could not be read. */
export async function readLimited<T extends object>(
  path: string,
  maxBytes: number,
  read: (size: number) => Promise<T>,
): Promise<T | Unread> {
  try {
    const stats = await fs.stat(path);
    if (!stats.isFile()) return 'unreadable';
    return stats.size > maxBytes ? 'oversized' : await read(stats.size);
  } catch (error) {
    return isMissing(error) ? 'missing' : 'unreadable';
  }
}

/** Makes a new or renamed file's name survive a power loss. Windows neither can nor needs to. */
async function flushFolderOf(path: string): Promise<void> {
  const folder = await fs.open(dirname(path), 'r').catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

export async function flushFile(path: string): Promise<void> {
  const file = await fs.open(path, 'r+');
  await file.datasync().finally(() => file.close());
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of LOCK_WAITS_MS) {
    try {
      await fs.rename(from, to);
      return;
    } catch (error) {
      if (!['EBUSY', 'EPERM', 'EACCES'].includes(errorCode(error))) break;
    }
    await delay(wait);
  }
  await fs.rename(from, to);
}

export type Content = string | AsyncIterable<string | Uint8Array>;

/**
 * The usual libraries make one write call and ignore its count, so on a nearly full disk they put
 * a cut-off file in place and report success.
 */
async function writeWhole(path: string, content: Content): Promise<void> {
  const folder = dirname(path);
  // Windows refuses to make a drive's root, even though it is there.
  if (folder !== dirname(folder)) await fs.mkdir(folder, { recursive: true });
  await fs.writeFile(path, content, { flush: true });
}

export async function writeDurably(path: string, content: Content): Promise<void> {
  await writeWhole(path, content);
  await flushFolderOf(path);
}

export async function moveDurably(from: string, to: string): Promise<void> {
  await renamePatiently(from, to);
  await flushFolderOf(to);
}

export async function removeDurably(path: string): Promise<void> {
  await fs.rm(path, { force: true });
  await flushFolderOf(path);
}

export async function writeAtomically(
  path: string,
  content: Content,
  beforeReplacing?: () => Promise<void>,
): Promise<void> {
  // One fixed temporary name, so that killed writes leave no pile behind.
  const temporary = `${path}.tmp`;
  try {
    await writeWhole(temporary, content);
    await beforeReplacing?.();
    await moveDurably(temporary, path);
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** `settings.json` with the label `old` is `settings.old.json`. */
export function sibling(path: string, label: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.${label}`, ext });
}

/** The path itself if nothing lies there, and otherwise `name-2.json`, `name-3.json`... */
export async function freePath(wanted: string): Promise<string> {
  const { dir, name, ext } = parse(wanted);
  let path = wanted;
  for (let number = 2; (await sizeOf(path)) !== undefined; number++) {
    path = format({ dir, name: `${name}-${number}`, ext });
  }
  return path;
}

export const timeLabel = (): string => new Date().toISOString().replace(/[-:.]|Z/g, '');

/**
 * Keeps a file under a new name, and returns that. A copy leaves the original in place until its
 * repair replaces it, so a kill in between loses nothing; a file that cannot be read is moved.
 */
export async function setAside(path: string, how: 'copy' | 'move'): Promise<string> {
  const kept = await freePath(sibling(path, `damaged-${timeLabel()}`));
  if (how === 'move') await fs.rename(path, kept);
  else await fs.copyFile(path, kept, constants.COPYFILE_EXCL);
  return kept;
}
