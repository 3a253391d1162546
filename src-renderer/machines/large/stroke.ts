// One fill or sprite of a sheet.
import type { Rect, Rgb } from '../../model/framebuffer';
import { bottomOf, rightOf } from './area';
import type { Paint } from './art';
import { hasInk, type Sprite } from './sprite';

/** With no sprite, the whole area is painted. */
export interface Stroke extends Rect {
  /** A letter's may be changed for one with a shorter tail or a lower accent. */
  sprite: Sprite | null;
  readonly paint: Paint;
}

const isSamePaint = (one: Paint, other: Paint): boolean =>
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

/** `y` is a line of the sheet. */
export const shadeAt = ({ paint, y: top, height }: Stroke, y: number): Rgb | undefined =>
  paint[Math.floor(((y - top) * paint.length) / height)];
