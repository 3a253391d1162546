import { TextDecoder } from 'node:util';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readAt, readPieces, sizeOrZero, withFile } from './files';
import type { ReportProgress } from './long-work';

/** The WHATWG decode: UTF-16 where a byte-order mark says so, and otherwise UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Room for any byte-order mark, and a whole number of UTF-16 units. */
export const HEAD_BYTES = 4;

/** Whether UTF-8 may be appended to a file that begins with these bytes. */
export const isUtf8 = (bytes: Uint8Array): boolean =>
  (getBOMEncoding(bytes) ?? 'utf-8') === 'utf-8';

export const takesUtf8 = async (path: string): Promise<boolean> =>
  isUtf8(await withFile(path, 'r', (file) => readAt(file, 0, HEAD_BYTES)));

/** The main process also routes input, so a piece must take only milliseconds to work through. */
const PIECE_BYTES = 131_072;

/** A file's text a piece at a time, decoded as `decodeText` would. */
export async function* readText(path: string, report?: ReportProgress): AsyncGenerator<string> {
  const size = await sizeOrZero(path);
  let bytesRead = 0;
  let decoder: TextDecoder | undefined;
  for await (const bytes of readPieces(path, { pieceBytes: PIECE_BYTES })) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
    bytesRead += bytes.length;
    report?.(bytesRead / size);
  }
  yield decoder?.decode() ?? '';
}
