// Helpers for drawing on the CPU.
import type { Size } from '../model/framebuffer';

export type Scratch = OffscreenCanvasRenderingContext2D;

/** An offscreen canvas kept in memory, where small work is cheaper than a trip to the GPU. */
export function scratch(width: number, height: number): Scratch {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('Canvas 2D is not available');
  return context;
}

export function resize(canvas: { width: number; height: number }, { width, height }: Size): void {
  // Setting either one clears the canvas, even to the value it has.
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Mixes two RGBA pixels, with shares in 256ths. Red and blue are far enough apart to share one multiplication. */
export function blend(a: number, shareOfA: number, b: number, shareOfB: number): number {
  const redBlue = (Math.imul(a & 0xff00ff, shareOfA) + Math.imul(b & 0xff00ff, shareOfB)) >> 8;
  const green = (Math.imul(a & 0xff00, shareOfA) + Math.imul(b & 0xff00, shareOfB)) >> 8;
  return (0xff << 24) | (redBlue & 0xff00ff) | (green & 0xff00);
}
