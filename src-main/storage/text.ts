import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The WHATWG decode: UTF-16 where a byte-order mark says so, and otherwise UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Whether UTF-8 may be appended to a file that begins with these bytes. */
export const isUtf8 = (bytes: Uint8Array): boolean =>
  (getBOMEncoding(bytes) ?? 'utf-8') === 'utf-8';
