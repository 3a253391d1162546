// Maps between points on the curved glass and the machine's pixels. The shaders use the same formulas.
import { clamp } from '../../src-shared/numbers';
import type { Point, Raster, Rect, Size } from '../model/framebuffer';
import type { Look } from './look';

export const PICTURE_ASPECT = 4 / 3;
/** `onCurve` has no closed form, so it iterates. Each round cuts the error to a third or less. */
const UNBENDING_ROUNDS = 8;

/** How a raster is laid on a canvas. */
export interface Projection {
  readonly raster: Raster;
  readonly output: Size;
  /** Where the raster would lie if the glass were flat, in output pixels. Beyond it, its border runs on. */
  readonly placement: Rect;
  /** How far each axis is stretched at the ends of the other. */
  readonly curvature: Point;
}

/** The picture fills the cabinet's glass. A close-up can have any shape, and the picture keeps its own. */
export function pictureSize(output: Size, isCloseUp: boolean): Size {
  if (!isCloseUp) return { width: output.width, height: output.height };
  return {
    width: Math.min(output.width, Math.round(output.height * PICTURE_ASPECT)),
    height: Math.min(output.height, Math.round(output.width / PICTURE_ASPECT)),
  };
}

/** The nearest whole scale at which everything inside the border still shows. */
function wholeScale(room: number, total: number, paper: number): number {
  return Math.max(1, Math.min(Math.round(room / total), Math.floor(room / paper)));
}

function atWholeScale({ width, height, paper }: Raster, room: Size): Size {
  return {
    width: width * wholeScale(room.width, width, paper.width),
    height: height * wholeScale(room.height, height, paper.height),
  };
}

export function projectionOf(
  raster: Raster,
  output: Size,
  { look, isCloseUp }: { readonly look: Look; readonly isCloseUp: boolean },
): Projection {
  const room = pictureSize(output, isCloseUp);
  const { width, height } = look.sharp && !raster.isCropped ? atWholeScale(raster, room) : room;
  const [x, y] = [(output.width - width) >> 1, (output.height - height) >> 1];
  // A close-up shows part of a larger tube, so that the picture bends alike both ways.
  const curvature = {
    x: look.curvature * (room.width / output.width) ** 2,
    y: look.curvature * (room.height / output.height) ** 2,
  };
  return { raster, output, placement: { x, y, width, height }, curvature };
}

/** An area grown or shrunk about its middle. */
export function scaled({ x, y, width, height }: Rect, by: Size): Rect {
  const [across, down] = [width * by.width, height * by.height];
  return { x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down };
}

/** Barrel distortion: how far one axis is stretched, `at` pixels along the other's `length`. */
export function stretchAt(at: number, length: number, curvature: number): number {
  return 1 + curvature * ((2 * at) / length - 1) ** 2;
}

/** The output position that shows what a flat glass would show at `flat`. */
export function onCurve(flat: Point, { width, height }: Size, curvature: Point): Point {
  let { x, y } = flat;
  for (let round = 0; round < UNBENDING_ROUNDS; round++) {
    x = width / 2 + (flat.x - width / 2) / stretchAt(y, height, curvature.x);
    y = height / 2 + (flat.y - height / 2) / stretchAt(x, width, curvature.y);
  }
  return { x, y };
}

/** The framebuffer position under an output position. */
export function pixelUnder(at: Point, { raster, output, placement, curvature }: Projection): Point {
  const { width, height } = output;
  const x = width / 2 + (at.x - width / 2) * stretchAt(at.y, height, curvature.x);
  const y = height / 2 + (at.y - height / 2) * stretchAt(at.x, width, curvature.y);
  return {
    x: ((x - placement.x) / placement.width) * raster.width,
    y: ((y - placement.y) / placement.height) * raster.height,
  };
}

/** The output position that shows a framebuffer position. */
export function pointShowing(pixel: Point, projection: Projection): Point {
  const { raster, output, placement, curvature } = projection;
  const x = placement.x + (pixel.x / raster.width) * placement.width;
  const y = placement.y + (pixel.y / raster.height) * placement.height;
  return onCurve({ x, y }, output, curvature);
}

/** The whole pixels of `bounds` that hold all these points between them. */
function pixelsAround(points: readonly Point[], bounds: Size): Rect {
  const xs = points.map(({ x }) => clamp(x, 0, bounds.width));
  const ys = points.map(({ y }) => clamp(y, 0, bounds.height));
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return { x, y, width: Math.ceil(Math.max(...xs)) - x, height: Math.ceil(Math.max(...ys)) - y };
}

/** The whole pixels of `bounds` that lie in an area, or within `margin` of it. */
export function pixelsNear({ x, y, width, height }: Rect, margin: number, bounds: Size): Rect {
  const first = { x: x - margin, y: y - margin };
  return pixelsAround([first, { x: x + width + margin, y: y + height + margin }], bounds);
}

/** The output pixels that show an area of the framebuffer. */
export function areaShowing({ x, y, width, height }: Rect, projection: Projection): Rect {
  const { raster, output } = projection;
  // A bent edge reaches furthest at its ends, or where it passes the middle of the picture.
  const columns = [x, clamp(raster.width / 2, x, x + width), x + width];
  const lines = [y, clamp(raster.height / 2, y, y + height), y + height];
  const points = columns.flatMap((column) =>
    lines.map((line) => pointShowing({ x: column, y: line }, projection)),
  );
  return pixelsAround(points, output);
}
