// One fill or sprite of a sheet.
import type { Rect, Rgb } from '../../model/framebuffer';
import { bottomOf, CELL_HEIGHT, rightOf } from './area';
import type { Paint } from './art';
import { hasInk, type Sprite } from './sprite';

/** With no sprite, the whole area is painted. */
export interface Stroke extends Rect {
  /** A letter's may be changed for one with a shorter tail or a lower accent. */
  sprite: Sprite | null;
  readonly paint: Paint;
}

export const isSamePaint = (one: Paint, other: Paint): boolean =>
  one === other || (one.length === other.length && one.every((shade, at) => shade === other[at]));

function isSame(one: Stroke, other: Stroke | undefined): boolean {
  if (one.sprite !== other?.sprite) return false;
  const isSamePlace =
    one.x === other.x &&
    one.y === other.y &&
    one.width === other.width &&
    one.height === other.height;
  return isSamePlace && isSamePaint(one.paint, other.paint);
}

export function areSame(one: readonly Stroke[] = [], other: readonly Stroke[] = []): boolean {
  return one.length === other.length && one.every((stroke, at) => isSame(stroke, other[at]));
}

export function covers(stroke: Stroke, x: number, y: number): boolean {
  if (stroke.sprite) return hasInk(stroke.sprite, x - stroke.x, y - stroke.y);
  return x >= stroke.x && x < rightOf(stroke) && y >= stroke.y && y < bottomOf(stroke);
}

/** The strokes that touch each row of cells, from the first painted to the last. */
export type StrokesByRow = readonly (readonly Stroke[] | undefined)[];

/** What would show at a pixel, were it not for this letter. */
export const topmostAt = (
  strokesByRow: StrokesByRow,
  letter: Stroke,
  x: number,
  y: number,
): Stroke | undefined =>
  strokesByRow[Math.floor(y / CELL_HEIGHT)]?.findLast(
    (stroke) => stroke !== letter && covers(stroke, x, y),
  );

/** `y` is a line of the sheet. */
export const shadeAt = ({ paint, y: top, height }: Stroke, y: number): Rgb | undefined =>
  paint[Math.floor(((y - top) * paint.length) / height)];
