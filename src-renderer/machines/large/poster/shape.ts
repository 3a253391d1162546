// The outlines of which a scene is made. They are in the Spectrum's pixels, which are square.
import { range } from '../../../../src-shared/numbers';
import type { Point } from '../../../model/framebuffer';

export type Contour = readonly Point[];
/** All that lies inside any of its contours. */
export type Shape = readonly Contour[];

const CURVE_STEPS = 8;

export const between = (from: number, to: number, part: number): number =>
  from + (to - from) * part;

function pointOf(pair: string): Point {
  const [x = NaN, y = NaN] = pair.replace('~', '').split(',').map(Number);
  if (Number.isNaN(x + y)) throw new Error(`"${pair}" is not a point`);
  return { x, y };
}

function curve(from: Point, pull: Point, to: Point): Point[] {
  return range(CURVE_STEPS - 1).map((step) => {
    const part = (step + 1) / CURVE_STEPS;
    const along = (axis: 'x' | 'y'): number =>
      between(between(from[axis], pull[axis], part), between(pull[axis], to[axis], part), part);
    return { x: along('x'), y: along('y') };
  });
}

/**
 * Points are written `x,y` and contours are parted by `|`. A point that starts with `~` is not
 * passed through: it pulls the line between its neighbours into a curve.
 */
export function path(text: string): Shape {
  return text.split('|').map((contour) => {
    const pairs = contour.trim().split(/\s+/);
    const pointAt = (index: number): Point => pointOf(pairs.at(index % pairs.length) ?? '');
    return pairs.flatMap((pair, index) =>
      pair.startsWith('~')
        ? curve(pointAt(index - 1), pointAt(index), pointAt(index + 1))
        : [pointAt(index)],
    );
  });
}

export const box = (x: number, y: number, width: number, height: number): Shape => [
  [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ],
];

/** `x` and `y` are its centre; `across` and `down` are its radii. */
export function oval(x: number, y: number, across: number, down = across): Shape {
  // Enough sides that none strays a fifth of a pixel from the curve.
  const sides = 4 * Math.ceil(1.5 * Math.sqrt(Math.max(across, down)));
  const angles = range(sides).map((side) => (2 * Math.PI * side) / sides);
  return [
    angles.map((angle) => ({ x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) })),
  ];
}

/** A brush drawn along each contour of a path, its width changing evenly from end to end. */
export function line(text: string, firstWidth = 1, lastWidth = firstWidth): Shape {
  return path(text).flatMap((points) => {
    const radiusAt = (index: number): number =>
      between(firstWidth, lastWidth, index / (points.length - 1)) / 2;
    return points.flatMap((from, index) => {
      const to = points[index + 1];
      if (!to) return [];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      // Half a pixel brings a line along whole numbers to the middle of its pixels.
      const beside = ({ x, y }: Point, by: number): Point => ({
        x: x + 0.5 + (by * (from.y - to.y)) / length,
        y: y + 0.5 + (by * (to.x - from.x)) / length,
      });
      const [start, end] = [radiusAt(index), radiusAt(index + 1)];
      const joint = end > 1 ? oval(to.x + 0.5, to.y + 0.5, end) : [];
      return [
        [beside(from, start), beside(to, end), beside(to, -end), beside(from, -start)],
        ...joint,
      ];
    });
  });
}

/** With its origin moved to `x`, `y`. A negative `across` turns it to face the other way. */
export const placed = (shape: Shape, x: number, y: number, across = 1, down = across): Shape =>
  shape.map((points) =>
    points.map((point) => ({ x: x + point.x * across, y: y + point.y * down })),
  );

/** Together with its mirror image, about its own origin. */
export const paired = (half: Shape): Shape => [...half, ...placed(half, 0, 0, -1, 1)];
