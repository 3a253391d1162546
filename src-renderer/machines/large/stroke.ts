import type { Rect } from '../../model/framebuffer';
import type { Paint } from './skin';
import type { Sprite } from './sprite';

/** With no sprite, the whole area is painted. */
export interface Stroke extends Rect {
  readonly sprite: Sprite | null;
  readonly paint: Paint;
}

function isSame(one: Stroke | undefined, other: Stroke | undefined): boolean {
  if (!one || !other || one.sprite !== other.sprite) return false;
  const isSamePlace =
    one.x === other.x &&
    one.y === other.y &&
    one.width === other.width &&
    one.height === other.height;
  return isSamePlace && (one.paint === other.paint || one.paint.join() === other.paint.join());
}

/** The strokes of both lists, less those with which they begin and end alike. */
export function unlikeStrokes(one: readonly Stroke[], other: readonly Stroke[]): Stroke[] {
  const most = Math.min(one.length, other.length);
  let atStart = 0;
  while (atStart < most && isSame(one[atStart], other[atStart])) atStart++;
  let atEnd = 0;
  while (atStart + atEnd < most && isSame(one.at(-1 - atEnd), other.at(-1 - atEnd))) atEnd++;
  return [one, other].flatMap((strokes) => strokes.slice(atStart, strokes.length - atEnd));
}
