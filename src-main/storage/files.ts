import * as fs from 'node:fs/promises';
import { dirname, format, parse } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { SaveProblem } from '../../src-shared/bridge';

/** What a virus scanner, a sync tool, a busy system or a network drive can cause for a moment. */
const PASSING_ERRORS = [
  'EBUSY',
  'EPERM',
  'EACCES',
  'EMFILE',
  'ENFILE',
  'EAGAIN',
  'EIO',
  'ETIMEDOUT',
];
const WAITS_BETWEEN_TRIES_MS = [20, 50, 100, 200, 400];

const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Tries again for most of a second, for as long as the failure is one that may pass. */
export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (const wait of WAITS_BETWEEN_TRIES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!PASSING_ERRORS.includes(errorCode(error))) throw error;
    }
    await delay(wait);
  }
  return attempt();
}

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

/** `unreadable` says nothing of what the file holds, which may well be sound. */
export type Unread = 'missing' | 'oversized' | 'not-a-file' | 'unreadable';

/** Undefined if there is no such file. */
export async function sizeOf(path: string): Promise<number | undefined> {
  return (await retrying(() => fs.stat(path)).catch(unlessMissing))?.size;
}

export const exists = async (path: string): Promise<boolean> => (await sizeOf(path)) !== undefined;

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
    const stats = await retrying(() => fs.stat(path));
    if (!stats.isFile()) return 'not-a-file';
    return stats.size > maxBytes ? 'oversized' : await read(stats.size);
  } catch (error) {
    return isMissing(error) ? 'missing' : 'unreadable';
  }
}

export const readWhole = (path: string): Promise<Buffer> => retrying(() => fs.readFile(path));

export async function withFile<T>(
  path: string,
  flags: 'r' | 'a+',
  use: (file: fs.FileHandle) => Promise<T>,
): Promise<T> {
  const file = await retrying(() => fs.open(path, flags));
  return use(file).finally(() => file.close());
}

/** Shorter than `length` at the file's end. */
export async function readAt(
  file: fs.FileHandle,
  position: number,
  length: number,
): Promise<Buffer> {
  const { buffer, bytesRead } = await retrying(() => file.read(Buffer.alloc(length), { position }));
  return buffer.subarray(0, bytesRead);
}

/** One try, with no waiting. Of a missing file there is nothing to read, so that counts too. */
export async function canBeRead(path: string): Promise<boolean> {
  const file = await fs.open(path, 'r').catch((error: unknown) => isMissing(error));
  if (typeof file === 'boolean') return file;
  await file.close();
  return true;
}

/** For copying and comparing, which take little time for each byte. */
const COPY_PIECE_BYTES = 1_048_576;

/** The file is open only while its pieces are being taken. */
export async function* readPieces(
  path: string,
  { start = 0, end = Infinity, pieceBytes = COPY_PIECE_BYTES } = {},
): AsyncGenerator<Buffer> {
  const file = await retrying(() => fs.open(path, 'r'));
  try {
    for (let position = start; position < end;) {
      const piece = await readAt(file, position, Math.min(pieceBytes, end - position));
      if (piece.length === 0) return;
      position += piece.length;
      yield piece;
    }
  } finally {
    await file.close();
  }
}

/** Makes a new or renamed file's name survive a power loss. Windows neither can nor needs to. */
async function flushFolderOf(path: string): Promise<void> {
  const folder = await fs.open(dirname(path), 'r').catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** A function gives the pieces, so that a write which fails can begin again. */
export type Content = string | (() => AsyncIterable<string | Uint8Array>);

const dataOf = (content: Content): string | AsyncIterable<string | Uint8Array> =>
  typeof content === 'string' ? content : content();

export async function appendDurably(file: fs.FileHandle, content: Content): Promise<void> {
  await fs.writeFile(file, dataOf(content));
  await file.datasync();
}

/**
 * The usual libraries make one write call and ignore its count, so on a nearly full disk they put
 * a cut-off file in place and report success.
 */
async function writeWhole(path: string, content: Content): Promise<void> {
  const folder = dirname(path);
  // Windows refuses to make a drive's root, even though it is there.
  const made =
    folder !== dirname(folder) && (await retrying(() => fs.mkdir(folder, { recursive: true })));
  if (made) await flushFolderOf(made);
  await retrying(() => fs.writeFile(path, dataOf(content), { flush: true }));
}

export async function writeDurably(path: string, content: Content): Promise<void> {
  await writeWhole(path, content);
  await flushFolderOf(path);
}

export async function moveDurably(from: string, to: string): Promise<void> {
  await retrying(() => fs.rename(from, to));
  await flushFolderOf(to);
}

export async function removeDurably(path: string): Promise<void> {
  await retrying(() => fs.rm(path, { force: true }));
  await flushFolderOf(path);
}

/** One fixed name, so that killed writes leave no pile behind. */
const temporaryFor = (path: string): string => `${path}.tmp`;

export async function writeAtomically(
  path: string,
  content: Content,
  beforeReplacing?: () => Promise<void>,
): Promise<void> {
  const temporary = temporaryFor(path);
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

/** The path itself if writing there replaces nothing, and otherwise `name-2.json`, `name-3.json`... */
export async function freePath(wanted: string): Promise<string> {
  const { dir, name, ext } = parse(wanted);
  let path = wanted;
  for (let number = 2; (await exists(path)) || (await exists(temporaryFor(path))); number++) {
    path = format({ dir, name: `${name}-${number}`, ext });
  }
  return path;
}

export const timeLabel = (): string => new Date().toISOString().replace(/[-:.]|Z/g, '');

/**
 * Keeps a file under a new name, and returns that. A copy leaves the original in place until its
 * repair replaces it, so a kill in between loses nothing; a file that was not read is moved.
 */
export async function setAside(path: string, how: 'copy' | 'move'): Promise<string> {
  const kept = await freePath(sibling(path, `damaged-${timeLabel()}`));
  if (how === 'move') await moveDurably(path, kept);
  else await writeAtomically(kept, () => readPieces(path));
  return kept;
}
