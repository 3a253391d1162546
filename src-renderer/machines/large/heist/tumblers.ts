// A pin for each mark that a row can earn. An exact mark drops one home, and a near mark half way.
import { isMarked } from '../../../../src-shared/engine/score';
import { range } from '../../../../src-shared/numbers';
import { marksOf } from '../../../../src-shared/play/purpose';
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT } from '../area';
import type { Art } from '../art';
import type { Timeline } from '../board/timeline';
import { keptLayout } from '../kept';
import type { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { spriteOf } from '../sprite';
import type { Pigment } from './scenery';

const FALL = { everyMs: 25, steps: 3 };

/** How far a pin drops, from 0 to 1. */
const PINS = {
  none: { depth: 0, pigment: 'steel' },
  near: { depth: 0.5, pigment: 'gold' },
  exact: { depth: 1, pigment: 'green' },
} as const satisfies Record<string, { depth: number; pigment: Pigment }>;

/** A pin on its spring, over the socket that it falls into. */
const tumblerOf = keptLayout((skin: Skin, shape: string, pigment: Pigment): Art => {
  const [width = 0, height = 0, depth = 0] = shape.split(' ').map(Number);
  const isLow = height <= CELL_HEIGHT;
  const length = isLow ? 4 : 9;
  const lid = isLow ? 1 : 3;
  const top = lid + Math.round(depth * (height - length - lid - Number(!isLow)));
  const half = Math.floor(width / 2) - (width > skin.cellWidth ? 4 : 2);
  const sprite = spriteOf({ width, height }, (x, y) => {
    const out = Math.abs(x - (width - 2) / 2);
    if (out > half + (isLow ? 0 : 1)) return false;
    if (!isLow && (y === 0 || y === height - 1)) return true;
    if (out > half) return y >= height - 5;
    if (y < top) return y % 2 === 0 && !isLow ? out < half : out === 0;
    // A near mark's pin is hollow, as the mark is.
    if (pigment === PINS.near.pigment && y > top && y < top + length - 2 && out < half - 1)
      return false;
    return y < top + length && (isLow || y < top + length - 1 || out < half);
  });
  return skin.scenery.tinted(sprite, pigment);
});

export function paintTumblers(
  sheet: Sheet,
  { rows, rules }: BoardView,
  area: Rect,
  { marks: landed }: Timeline,
  { calm, sinceMove }: Moment,
): void {
  const { skin } = sheet;
  const last = rows.findLast(isMarked);
  const marks = last ? marksOf(last).slice(0, landed) : [];
  const cells = Math.min(2, Math.floor(area.width / skin.cellWidth / rules.pegs));
  const width = cells * skin.cellWidth;
  for (const index of range(rules.pegs)) {
    const { depth, pigment } = PINS[marks[index] ?? 'none'];
    const landsAt = skin.marksLand.first + index * skin.marksLand.every;
    const fallen = calm || !depth ? FALL.steps : sinceMove.steps(landsAt, FALL.everyMs, FALL.steps);
    const shape = `${width} ${area.height} ${(depth * fallen) / FALL.steps}`;
    const place = { ...area, x: area.x + index * width, width };
    sheet.place(
      tumblerOf(skin, shape, pigment),
      place,
      'drawing',
      `tumbler ${marks[index] ?? 'up'}`,
    );
  }
}
