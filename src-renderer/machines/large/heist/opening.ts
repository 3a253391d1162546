// A cracked safe: its door swings open on the gold, and then the score counts up.
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { SafeView } from '../../../model/heist-view';
import type { Moment } from '../../display/moment';
import { rightOf } from '../area';
import type { Timeline } from '../board/timeline';
import type { Sheet } from '../sheet';
import { hasInk, spriteOf, type Sprite } from '../sprite';
import { pictureOf, SAFE_CELLS, spriteFor } from './pictures';
import { paintSurface } from './surfaces';

/** How far the open door stands out beside the safe, at each scale. */
export const OPEN_DOOR_CELLS = { 1: 2, 2: 3 };
const SWING = { afterMs: 200, everyMs: 110, steps: SAFE_CELLS + OPEN_DOOR_CELLS[1] };
const COUNT = { afterMs: 500, everyMs: 50, steps: 20 };

export interface Opening {
  readonly isCracked: boolean;
  /** How many cells the door's edge has moved. */
  readonly swung: number;
  readonly score: number;
}

export function openingOf(
  { status }: BoardView,
  { loot: { before, after } }: SafeView,
  { hasEnded, endsAt }: Timeline,
  { calm, sinceMove }: Moment,
): Opening {
  if (!hasEnded || status !== 'won') return { isCracked: false, swung: 0, score: before };
  const stepsOf = ({ afterMs, everyMs, steps }: typeof SWING): number =>
    calm ? steps : sinceMove.steps(endsAt + afterMs, everyMs, steps);
  const score = before + Math.round(((after - before) * stepsOf(COUNT)) / COUNT.steps);
  return { isCracked: true, swung: stepsOf(SWING), score };
}

const narrowed = (sprite: Sprite, width: number): Sprite =>
  spriteOf({ ...sprite, width }, (x, y) =>
    hasInk(sprite, Math.floor(((x + 0.5) * sprite.width) / width), y),
  );

/** The door is the safe's whole front, hinged on the right. It swings a cell at a time, so that no cell holds it and the gold. */
export function paintSafe(
  sheet: Sheet,
  { safe }: SafeView,
  area: Rect,
  { swung }: Opening,
  scale: 1 | 2,
): void {
  const { skin } = sheet;
  if (swung === 0) {
    sheet.place(pictureOf(skin, safe, scale), area, 'drawing', safe);
    return;
  }
  sheet.place(pictureOf(skin, 'hoard', scale), area, 'drawing', 'hoard');
  const isPastHinge = swung > SAFE_CELLS;
  const cells = isPastHinge
    ? Math.min((swung - SAFE_CELLS) * scale, OPEN_DOOR_CELLS[scale])
    : (SAFE_CELLS - swung) * scale;
  const width = cells * skin.cellWidth;
  const place = { ...area, x: rightOf(area) - (isPastHinge ? 0 : width), width };
  const name = isPastHinge ? 'open-door' : safe;
  const whole = pictureOf(skin, name, scale);
  if (width === spriteFor(skin, name, scale).width) {
    sheet.place(whole, place);
    return;
  }
  if (!isPastHinge) paintSurface(sheet, 'alcove', place);
  const door = narrowed(spriteFor(skin, name, scale), width);
  for (const layer of skin.scenery.tinted(door, 'steel')) sheet.stamp(layer, place);
}
