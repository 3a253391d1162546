// Things that several of the pages' pictures draw.
import { range } from '../../../../../src-shared/numbers';
import { chance, glow, type Lighting } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { around, scatter } from '../scenes/props';
import { box, line, oval, path, placed, type Shape } from '../shape';

/** A box with its corners cut off. */
export function slab(x: number, y: number, width: number, height: number, cut = 2): Shape {
  const [right, bottom] = [width - cut, height - cut];
  const corners = `${cut},0 ${right},0 ${width},${cut} ${width},${bottom} ${right},${height} ${cut},${height} 0,${bottom} 0,${cut}`;
  return placed(path(corners), x, y);
}

export const repeated = (shape: Shape, count: number, across: number, down = 0): Shape =>
  range(count).flatMap((index) => placed(shape, index * across, index * down));

/** Wedges that spread from a point. */
export function rays(x: number, y: number, count: number, length: number): Shape {
  const ends = around(2 * count, Math.PI / (2 * count));
  const wedges = range(count).map((ray) => [{ x: 0, y: 0 }, ...ends.slice(2 * ray, 2 * ray + 2)]);
  return placed(wedges, x, y, length);
}

/** The light on a ball. */
export const ball = (x: number, y: number, radius: number): Lighting =>
  glow(x - radius / 3, y - radius / 3, [0, 1], [1.5 * radius, 0.36]);

export function paintBall(pen: Pen, x: number, y: number, radius: number, ramp: RampName): void {
  pen.solid(oval(x, y, radius), ramp, ball(x, y, radius));
}

/** A ball with a radius of 7 about the origin, in its socket. */
export function paintPeg(pen: Pen, ramp: RampName): void {
  pen.solid(oval(0, 6, 7.5, 2.5), ramp, 0.42);
  paintBall(pen, 0, 0, 7, ramp);
  pen.fill('-5.2,-0.5 ~-5,-4.6 -1,-5.2 -1,-3.9 ~-3.8,-3.4 -3.9,-0.5', 'glint', 1);
}

/** 12 high, about its middle. */
export const query = (): Shape => [
  ...line('-3.5,-3 ~-3.5,-5.5 -0.5,-5.5 ~3,-5.5 2.5,-2.5 ~2,-1.5 -0.5,0 -0.5,1.5', 2),
  ...box(-1, 4, 2, 2),
];

export function paintStarlight(pen: Pen, count: number, width: number, height: number): void {
  for (const { x, y } of scatter(count, { x: 0, y: 0, width, height }))
    pen.fill(box(x, y, 1, 1), 'chalk', 0.6 + 0.4 * chance(x, y));
}

/** One in each of these cells, which are written `column,row`. */
export function paintTwinkles(pen: Pen, cells: string, ramp: RampName): void {
  const twinkle = [...box(0, 3, 7, 1), ...box(3, 0, 1, 7), ...box(2, 2, 3, 3)];
  for (const { x, y } of path(cells).flat()) pen.fill(placed(twinkle, x * 8, y * 8), ramp, 1);
}

/** One in each of these cells, so that the Spectrum has an ink for it. */
export function paintWindows(pen: Pen, cells: string): void {
  const panes = repeated(repeated(box(1, 1, 2, 3), 2, 3), 2, 0, 4);
  for (const { x, y } of path(cells).flat()) pen.fill(placed(panes, x * 8, y * 8), 'lemon', 0.85);
}

export const grain =
  (level: number): Lighting =>
  (x, y) =>
    level + 0.2 * (chance(Math.floor(x / 29 + 9 * chance(Math.floor(y), 1)), Math.floor(y)) - 0.5);

export function paintMug(pen: Pen, ramp: RampName): void {
  pen.stroke('12,3 ~19,2 18,7 ~18,11 12,12', 2, ramp, 0.6);
  pen.solid('1,0 14,0 14,14 12,16 3,16 1,14', ramp, glow(4, 4, [0, 0.9], [16, 0.35]));
  pen.ink(oval(7.5, 2, 5.5, 1.2));
  pen.stroke('5,-3 ~2,-6 5,-8 ~8,-11 5,-14 | 10,-3 ~8,-5 10,-7 ~12,-9 11,-11', 1, 'chalk', 0.6);
}

/** 32 high, standing on the origin. */
export function paintJoystick(pen: Pen): void {
  pen.solid('-15,-8 15,-8 19,-5 19,0 -19,0 -19,-5', 'aqua', glow(-10, -8, [0, 0.8], [34, 0.25]));
  pen.stroke('-19,-5 18,-5');
  pen.solid(slab(-16, -12, 7, 4, 1), 'scarlet');
  pen.solid(box(-1.5, -17, 4, 7), 'chalk', 0.8);
  pen.solid('-5,-8 -3,-11 4,-11 6,-8', 'chalk', 0.5);
  paintBall(pen, 1, -24, 7.5, 'scarlet');
  pen.fill(oval(-2, -27, 1.8), 'glint', 1);
}
