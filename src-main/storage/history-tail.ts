// Work on the end of the history, which costs the same however long it is.
import * as fs from 'node:fs/promises';
import {
  appendDurably,
  readAt,
  retrying,
  SaveRefused,
  sibling,
  sizeOf,
  unlessMissing,
  withFile,
  writeAtomically,
} from './files';
import { findLines, parseLine } from './history-lines';
import { MAX_HISTORY_BYTES } from './limits';
import { decodeText, HEAD_BYTES, isUtf8 } from './text';

const NEWLINE = 0x0a;
const TAIL_BYTES = 65_536;

interface Tail {
  /** Its first line is cut short, unless this is the whole file. */
  readonly text: string;
  readonly isWholeFile: boolean;
  readonly isUtf8: boolean;
}

const readTail = (path: string): Promise<Tail> =>
  withFile(path, 'r', async (file) => {
    const { size } = await retrying(() => file.stat());
    // The head says how to decode the tail, which starts on an even byte to keep UTF-16 in step.
    const start = Math.max(HEAD_BYTES, size - TAIL_BYTES - (size % 2));
    const head = await readAt(file, 0, HEAD_BYTES);
    const bytes = Buffer.concat([head, await readAt(file, start, TAIL_BYTES + 1)]);
    return { text: decodeText(bytes), isWholeFile: start === HEAD_BYTES, isUtf8: isUtf8(bytes) };
  });

/** A record from a newer version counts too, though this one cannot read it. */
async function recordedIn({ text }: Tail, ids: readonly string[]): Promise<string[]> {
  const idsIn = (line: string): string[] => {
    const lowerCase = line.toLowerCase();
    return ids.filter((id) => lowerCase.includes(`"${id}"`));
  };
  const lines = await findLines([text], (line) => idsIn(line).length > 0);
  const recorded = new Set(lines.filter((line) => parseLine(line) !== null).flatMap(idsIn));
  return ids.filter((id) => recorded.has(id));
}

/** Which of these games are among the latest recorded. If the history cannot be read, its copy says. */
export async function endedLately(path: string, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const tail = await readTail(path)
    .catch(unlessMissing)
    .catch(() => readTail(sibling(path, 'last-good')))
    .catch(() => undefined);
  return tail ? recordedIn(tail, ids) : [];
}

/**
 * Whether these games can be appended without reading the whole file: its last line is valid, and
 * its end lacks them.
 */
export async function canAppendUnread(path: string, ids: readonly string[]): Promise<boolean> {
  const tail = await readTail(path).catch(() => null);
  if (!tail || tail.isWholeFile || !tail.isUtf8) return false;
  const last = parseLine(
    tail.text
      .trimEnd()
      .split(/[\r\n]/)
      .at(-1) ?? '',
  );
  return last !== null && last !== 'newer' && (await recordedIn(tail, ids)).length === 0;
}

/** Gives the text that was added, which begins with a newline if the file lacked its last one. */
export async function appendLines(
  path: string,
  lines: string,
): Promise<{ text: string; sizeBefore: number }> {
  const sizeBefore = (await sizeOf(path)) ?? 0;
  if (sizeBefore === 0) {
    await writeAtomically(path, lines);
    return { text: lines, sizeBefore };
  }

  return withFile(path, 'a+', async (file) => {
    const [lastByte] = await readAt(file, sizeBefore - 1, 1);
    const text = lastByte === NEWLINE ? lines : `\n${lines}`;
    if (sizeBefore + Buffer.byteLength(text) > MAX_HISTORY_BYTES)
      throw new SaveRefused('history-full');
    await appendDurably(file, text).catch(async (error: unknown) => {
      // A full disk may have taken half a line.
      await retrying(() => fs.truncate(path, sizeBefore));
      throw error;
    });
    return { text, sizeBefore };
  });
}
