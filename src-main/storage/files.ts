import { constants } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, format, parse } from 'node:path';
import { writeFile } from 'atomically';
import type { SaveProblem } from '../../src-shared/bridge';

/** How long a write keeps trying while an antivirus holds the file, in milliseconds. */
const LOCK_PATIENCE_MS = 1500;

const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** A write that is refused by our own rules rather than by the disk. */
export class Refusal extends Error {
  constructor(readonly problem: SaveProblem) {
    super(problem);
  }
}

export function problemOf(error: unknown): SaveProblem {
  if (error instanceof Refusal) return error.problem;
  if (['ENOSPC', 'EDQUOT'].includes(errorCode(error))) return 'disk-full';
  return ['EROFS', 'EACCES', 'EPERM'].includes(errorCode(error)) ? 'read-only' : 'failed';
}

export const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes(errorCode(error));

export type Unread = 'missing' | 'oversized' | 'unreadable';

export async function readLimited(path: string, maxBytes: number): Promise<Buffer | Unread> {
  try {
    const stats = await fs.stat(path);
    if (!stats.isFile()) return 'unreadable';
    return stats.size > maxBytes ? 'oversized' : await fs.readFile(path);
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

export async function writeAtomically(path: string, text: string): Promise<void> {
  // One fixed temporary name, so that killed writes leave no pile behind.
  await writeFile(path, text, { timeout: LOCK_PATIENCE_MS, tmpCreate: (name) => `${name}.tmp` });
  await flushFolderOf(path);
}

/** `settings.json` with the label `old` is `settings.old.json`. */
export function sibling(path: string, label: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.${label}`, ext });
}

export const timeLabel = (): string => new Date().toISOString().replace(/[-:.]|Z/g, '');

/**
 * Keeps a file under a new name, and returns that. A copy leaves the original in place until its
 * repair replaces it, so a kill in between loses nothing; a file that cannot be read is moved.
 */
export async function setAside(path: string, how: 'copy' | 'move'): Promise<string> {
  const kept = sibling(path, `damaged-${timeLabel()}`);
  if (how === 'move') await fs.rename(path, kept);
  else await fs.copyFile(path, kept, constants.COPYFILE_EXCL);
  return kept;
}
