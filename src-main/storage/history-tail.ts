// Work on the end of the history, which costs the same however long it is.
import * as fs from 'node:fs/promises';
import { SaveRefused, sizeOf, writeAtomically } from './files';
import { parseLine, piecesOf } from './history-lines';
import { MAX_HISTORY_BYTES } from './limits';
import { decodeText, isUtf8 } from './text';

const NEWLINE = 0x0a;
const TAIL_BYTES = 65_536;
/** Room for any byte-order mark, and a whole number of UTF-16 units. */
const HEAD_BYTES = 4;

interface Tail {
  /** Its first line is cut short, unless this is the whole file. */
  readonly lines: readonly string[];
  readonly isWholeFile: boolean;
  readonly isUtf8: boolean;
}

async function readTail(path: string): Promise<Tail> {
  const file = await fs.open(path, 'r');
  try {
    const read = async (position: number, length: number): Promise<Buffer> => {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(length), { position });
      return buffer.subarray(0, bytesRead);
    };
    const { size } = await file.stat();
    // The head says how to decode the tail, which starts on an even byte to keep UTF-16 in step.
    const start = Math.max(HEAD_BYTES, size - TAIL_BYTES - (size % 2));
    const bytes = Buffer.concat([await read(0, HEAD_BYTES), await read(start, TAIL_BYTES + 1)]);
    const lines = decodeText(bytes)
      .trimEnd()
      .split(/[\r\n]+/);
    return { lines, isWholeFile: start === HEAD_BYTES, isUtf8: isUtf8(bytes) };
  } finally {
    await file.close();
  }
}

/** A record from a newer version counts too, though this one cannot read it. */
function recordedIn({ lines }: Tail, ids: readonly string[]): string[] {
  const mentions = (text: string, id: string): boolean => text.toLowerCase().includes(`"${id}"`);
  const isRecorded = (id: string): boolean =>
    lines
      .filter((line) => mentions(line, id))
      .flatMap(piecesOf)
      .some((piece) => mentions(piece, id) && parseLine(piece.trim()) !== null);
  return ids.filter(isRecorded);
}

/** Which of these games are among the latest recorded. */
export async function endedLately(path: string, ids: readonly string[]): Promise<string[]> {
  const tail = await readTail(path).catch(() => null);
  return tail ? recordedIn(tail, ids) : [];
}

/**
 * Whether these games can be appended without reading the whole file: its last line is valid, and
 * its end lacks them.
 */
export async function canAppendUnread(path: string, ids: readonly string[]): Promise<boolean> {
  const tail = await readTail(path).catch(() => null);
  if (!tail || tail.isWholeFile || !tail.isUtf8) return false;
  const last = parseLine(tail.lines.at(-1) ?? '');
  return last !== null && last !== 'newer' && recordedIn(tail, ids).length === 0;
}

export const takesUtf8 = async (path: string): Promise<boolean> => (await readTail(path)).isUtf8;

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

  const file = await fs.open(path, 'a+');
  try {
    const { buffer } = await file.read(Buffer.alloc(1), { position: sizeBefore - 1 });
    const text = buffer[0] === NEWLINE ? lines : `\n${lines}`;
    if (sizeBefore + Buffer.byteLength(text) > MAX_HISTORY_BYTES)
      throw new SaveRefused('history-full');
    await file.appendFile(text).catch(async (error: unknown) => {
      // A full disk may have taken half a line.
      await fs.truncate(path, sizeBefore);
      throw error;
    });
    return { text, sizeBefore };
  } finally {
    await file.close();
  }
}
