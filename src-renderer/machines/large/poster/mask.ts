// Which of a machine's pixels a shape covers.
import type { Point } from '../../../model/framebuffer';
import type { Sprite } from '../sprite';
import type { Contour, Shape } from './shape';

export interface Mask extends Sprite, Point {}

/** The top and bottom are whole lines. */
function boundsOf(shape: Shape): { left: number; top: number; right: number; bottom: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const contour of shape) {
    for (const { x, y } of contour) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return { left, top: Math.floor(top), right, bottom: Math.ceil(bottom) };
}

/** Where the contour crosses the middle of each line, by the line's number. */
function crossings(contour: Contour): Map<number, number[]> {
  const found = new Map<number, number[]>();
  contour.forEach((to, index) => {
    const from = contour.at(index - 1) ?? to;
    const bottom = Math.round(Math.max(from.y, to.y));
    for (let y = Math.round(Math.min(from.y, to.y)); y < bottom; y++) {
      const edges = found.get(y) ?? [];
      edges.push(from.x + ((y + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y));
      found.set(y, edges);
    }
  });
  return found;
}

/** `stretch` is how many of the machine's pixels are as wide as one of the shape's. */
export function maskOf(shape: Shape, stretch: number): Mask {
  const { left, top, right, bottom } = boundsOf(shape);
  const x = Math.floor(left * stretch);
  const [width, height] = [Math.ceil(right * stretch) - x, bottom - top];
  const bits = new Uint8Array(width * height);
  for (const contour of shape) {
    crossings(contour).forEach((edges, y) => {
      const placeOf = (edge: number): number =>
        (y - top) * width - x + Math.round((edges[edge] ?? 0) * stretch);
      // Nearly every line has two edges, and sort() is slow to start.
      if (edges.length > 2) edges.sort((one, other) => one - other);
      for (let edge = 0; edge < edges.length; edge += 2) {
        const one = placeOf(edge);
        const other = placeOf(edge + 1);
        bits.fill(1, Math.min(one, other), Math.max(one, other));
      }
    });
  }
  return { x, y: top, width, height, bits };
}
