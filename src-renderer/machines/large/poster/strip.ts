// A picture of many colours, as the one-colour layers that a sheet takes.
import type { Point, Rgb } from '../../../model/framebuffer';
import type { Layer } from '../skin';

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
