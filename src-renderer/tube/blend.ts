/** Mixes two RGBA pixels, with shares in 256ths. Red and blue are far enough apart to share one multiplication. */
export function blend(a: number, shareOfA: number, b: number, shareOfB: number): number {
  const redBlue = (Math.imul(a & 0xff00ff, shareOfA) + Math.imul(b & 0xff00ff, shareOfB)) >> 8;
  const green = (Math.imul(a & 0xff00, shareOfA) + Math.imul(b & 0xff00, shareOfB)) >> 8;
  return (0xff << 24) | (redBlue & 0xff00ff) | (green & 0xff00);
}
