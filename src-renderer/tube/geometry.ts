// Where each point of the glass finds its pixel. The shaders do the same sums for the picture.
import type { Point, Raster, Rect, Size } from '../model/framebuffer';

/** The whole number nearest to `scale` at which everything inside the border still shows. */
function wholeScale(output: number, total: number, paper: number): number {
  return Math.max(1, Math.min(Math.round(output / total), Math.floor(output / paper)));
}

/** Where sharp pixels put the picture: at a whole scale, with more or less of its border showing. */
export function sharpPlacement(raster: Raster, output: Size): Rect {
  const width = raster.width * wholeScale(output.width, raster.width, raster.paper.width);
  const height = raster.height * wholeScale(output.height, raster.height, raster.paper.height);
  const [x, y] = [(output.width - width) >> 1, (output.height - height) >> 1];
  return { x, y, width, height };
}

/** Barrel distortion of a point from -1 to 1. The middle of each edge stays where it is. */
function bend({ x, y }: Point, curvature: number): Point {
  return { x: x * (1 + curvature * y * y), y: y * (1 + curvature * x * x) };
}

/** The framebuffer position under an output pixel. `curvature` is null for sharp pixels. */
export function pixelUnder(
  at: Point,
  output: Size,
  raster: Raster,
  curvature: number | null,
): Point {
  if (curvature === null) {
    const { x, y, width, height } = sharpPlacement(raster, output);
    return { x: ((at.x - x) / width) * raster.width, y: ((at.y - y) / height) * raster.height };
  }
  const centred = { x: (2 * at.x) / output.width - 1, y: (2 * at.y) / output.height - 1 };
  const { x, y } = bend(centred, curvature);
  return { x: ((x + 1) / 2) * raster.width, y: ((y + 1) / 2) * raster.height };
}
