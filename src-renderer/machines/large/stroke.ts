import type { Rect } from '../../model/framebuffer';
import type { Paint } from './skin';
import type { Sprite } from './sprite';

/** With no sprite, the whole area is painted. */
export interface Stroke extends Rect {
  readonly sprite: Sprite | null;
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
