// Things that several scenes draw.
import { range } from '../../../../../src-shared/numbers';
import type { Point, Rect } from '../../../../model/framebuffer';
import type { Canvas } from '../canvas';
import { chance } from '../light';
import type { RampName } from '../ramp';
import { box, oval, paired, path, placed, type Shape } from '../shape';

/** Random points in an area, on whole pixels. */
export const scatter = (count: number, { x, y, width, height }: Rect): Point[] =>
  range(count).map((index) => ({
    x: x + Math.floor(width * chance(index, count)),
    y: y + Math.floor(height * chance(count + 1, index)),
  }));

/** Down to the line `bottom`. On the Spectrum they show only where the sky is of one colour. */
export function paintStars(canvas: Canvas, count: number, bottom: number): void {
  for (const { x, y } of scatter(count, { x: 0, y: 0, width: 256, height: bottom }))
    canvas.fill(box(x, y, 1, 1), 'stone', 0.7 + 0.5 * chance(x, y));
}

/** One in each of these cells, which are written `column,row`. */
export function paintSparkles(canvas: Canvas, cells: string, ramp: RampName): void {
  const sparkle = [...box(-3, 0, 7, 1), ...box(0, -3, 1, 7), ...box(-1, -1, 3, 3)];
  for (const { x, y } of path(cells).flat())
    canvas.fill(placed(sparkle, x * 8 + 3, y * 8 + 3), ramp, 1);
}

export function paintGem(canvas: Canvas, x: number, y: number, ramp: RampName): void {
  canvas.solid(placed(path('2,0 6,0 8,3 4,8 0,3'), x, y), ramp, 1, 1);
}

export const bird = (x: number, y: number, size = 1): Shape =>
  placed(paired(path('0,2 ~2,-3 7,-1 ~3,-4 0,0')), x, y, size);

/** Flat below and heaped above. `x` and `y` are the middle of its base. */
export const cloud = (x: number, y: number, size: number): Shape =>
  placed(
    [
      ...oval(0, -1, 26, 2.5),
      ...oval(-13, -4, 7, 4),
      ...oval(-3, -7, 8, 7),
      ...oval(7, -5, 7, 5),
      ...oval(15, -3, 6, 3),
    ],
    x,
    y,
    size,
  );

/** `x` and `y` are the foot of its trunk. */
export function pine(x: number, y: number, height: number): Shape[] {
  const tiers = Math.max(3, Math.round(height / 11));
  const bough = path(
    '0,-1 ~0.3,-0.3 1,0.1 0.55,0 0.5,0.2 0.2,0.05 0,0.25 -0.2,0.05 -0.5,0.2 -0.55,0 -1,0.1 ~-0.3,-0.3',
  );
  const spacing = height / (tiers + 1);
  return range(tiers).map((tier) =>
    placed(
      bough,
      x,
      y - spacing * (tier + 0.4),
      height * 0.22 * (1 - tier / (tiers + 0.8)),
      spacing * 1.7,
    ),
  );
}

/** Evenly spaced on a circle of radius 1. `first` is the angle of the first, in radians. */
export const around = (count: number, first = 0): Point[] =>
  range(count).map((index) => {
    const angle = first + (2 * Math.PI * index) / count;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  });

export function star(x: number, y: number, radius: number): Shape {
  const corners = around(10, -Math.PI / 2).map((way, corner) => {
    const reach = corner % 2 ? 0.42 : 1;
    return { x: way.x * reach, y: way.y * reach };
  });
  return placed([corners], x, y, radius);
}
