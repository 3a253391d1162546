import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { TextDecoder } from 'node:util';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ReportProgress } from './long-work';

/** The WHATWG decode: UTF-16 where a byte-order mark says so, and otherwise UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Whether UTF-8 may be appended to a file that begins with these bytes. */
export const isUtf8 = (bytes: Uint8Array): boolean =>
  (getBOMEncoding(bytes) ?? 'utf-8') === 'utf-8';

/** The main process also routes input, so a piece must take only milliseconds to work through. */
const PIECE_BYTES = 131_072;

/** A file's text a piece at a time, decoded as `decodeText` would. */
export async function* readText(path: string, report?: ReportProgress): AsyncGenerator<string> {
  const { size } = await stat(path);
  const stream = createReadStream(path, { highWaterMark: PIECE_BYTES });
  let decoder: TextDecoder | undefined;
  for await (const bytes of stream as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
    report?.(stream.bytesRead / size);
  }
  yield decoder?.decode() ?? '';
}
