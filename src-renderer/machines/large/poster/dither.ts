// Turns a scene's levels of light into a machine's colours, and those into one-colour layers.
import type { Layer } from '../art';
import type { Canvas } from './canvas';
import { RAMP_NAMES, type Ramps } from './ramp';
import type { Point, Rgb } from '../../../model/framebuffer';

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

/** A layer for each colour in some whole lines, placed from the picture's top left corner. */
export type Strip = readonly (Layer & Point)[];

/** `colours` are those of all its pixels, line by line, and `top` is its first line in the picture. */
export function stripOf(colours: Int32Array, width: number, top: number): Strip {
  const stencils = new Map<Rgb, Uint8Array>();
  for (let at = 0; at < colours.length; at++) {
    const colour = colours[at] ?? 0;
    let bits = stencils.get(colour);
    if (!bits) {
      bits = new Uint8Array(colours.length);
      stencils.set(colour, bits);
    }
    bits[at] = 1;
  }
  return Array.from(stencils, ([colour, bits]) => ({
    x: 0,
    y: top,
    sprite: { width, height: colours.length / width, bits },
    paint: [colour],
  }));
}
