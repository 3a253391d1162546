// Turns a scene's levels of light into a machine's colours.
import type { Canvas } from './canvas';
import { RAMP_NAMES, type Ramps } from './ramp';

/** The Bayer matrix: the order in which the pixels of a 4 by 4 block change to the lighter colour. */
const BAYER_ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/**
 * Every pixel's colour, line by line. `spread` is how much of the way from one colour to the next
 * is dithered, from 0 to 1. The rest is plain.
 */
export function dithered(scene: Canvas, ramps: Ramps, spread: number): Int32Array {
  const { width, height, levels } = scene;
  const runs = RAMP_NAMES.map((name) => ramps[name]);
  const nudges = Float32Array.from(
    BAYER_ORDER,
    (rank) => 0.5 + spread * (0.5 - (rank + 0.5) / BAYER_ORDER.length),
  );
  const colours = new Int32Array(width * height);
  const ditherLine = (y: number): void => {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const run = runs[scene.ramps[at] ?? 0] ?? [];
      const place = (levels[at] ?? 0) * (run.length - 1) + (nudges[(y % 4) * 4 + (x % 4)] ?? 0);
      colours[at] = run[Math.floor(place)] ?? 0;
    }
  };
  for (let y = 0; y < height; y++) ditherLine(y);
  return colours;
}
