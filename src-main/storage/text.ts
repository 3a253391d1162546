/** Reads UTF-8 or UTF-16 of either byte order, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const [first, second, third, fourth] = bytes;
  // Without a mark, ASCII in UTF-16 shows as a zero in every other byte.
  const little = (first === 0xff && second === 0xfe) || (first && !second && third && fourth === 0);
  const big = (first === 0xfe && second === 0xff) || (!first && second && !third && fourth);
  if (!little && !big) return bytes.toString('utf8').replace(/^\uFEFF/, '');

  const units = Buffer.from(bytes.subarray(0, bytes.length & ~1));
  return (big ? units.swap16() : units).toString('utf16le').replace(/^\uFEFF/, '');
}

/** Whether UTF-8 may be appended to a file that begins with these bytes. */
export function isUtf8(bytes: Buffer): boolean {
  const head = bytes.subarray(0, 4);
  return !head.includes(0) && !head.includes(0xff);
}
