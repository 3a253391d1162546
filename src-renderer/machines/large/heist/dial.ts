// The safe-cracker's meter. An exact mark swings its needle a whole step, and a near mark half of one.
import { isMarked, markCount } from '../../../../src-shared/engine/score';
import { sum } from '../../../../src-shared/numbers';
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

export const DIAL_COLUMNS = 3;
const ROWS = 2;
const SWING = { everyMs: 25, steps: 3 };
const WORTH = { none: 0, near: 0.5, exact: 1 };
/** In the Spectrum's pixels. */
const PIVOT = { x: 11, y: 13.5 };
const RADIUS = { rim: 11.2, scale: 8.8, hub: 2.2 };
/** In radians, between the needle's two ends and the level. */
const REST = 0.2;

/** Its scale is solid as far as the needle has come. `percent` is how far that is. */
const dialAt = keptLayout((skin: Skin, percent: string, pigment: Pigment): Art => {
  const needle = REST + (Number(percent) / 100) * (Math.PI - 2 * REST);
  const size = { width: DIAL_COLUMNS * skin.cellWidth, height: ROWS * CELL_HEIGHT };
  const sprite = spriteOf(size, (x, y) => {
    const [left, up] = [PIVOT.x - ((x + 0.5) * CELL_HEIGHT) / skin.cellWidth, PIVOT.y - y - 0.5];
    const [out, angle] = [Math.hypot(left, up), Math.atan2(up, left)];
    if (up < 0 || out > RADIUS.rim) return false;
    if (out < RADIUS.hub || out > RADIUS.rim - 1) return true;
    if (out > RADIUS.scale - 1) return angle < needle;
    return Math.abs(angle - needle) < 1 && Math.abs(out * Math.sin(angle - needle)) < 0.7;
  });
  return skin.scenery.tinted(sprite, pigment);
});

export function paintDial(
  sheet: Sheet,
  { rows, rules, marksEarned }: BoardView,
  area: Rect,
  { marksOn }: Timeline,
  { calm, sinceMove }: Moment,
): void {
  const { skin } = sheet;
  const at = rows.findLastIndex((row, index) => isMarked(row) && marksOn(index) !== null);
  const last = rows[at] ?? {};
  // Under the Time lock, an ending's marks follow those of the row that waited.
  const waited = at === rows.length - 1 ? Math.max(0, marksEarned - markCount(last)) : 0;
  const swings = marksOf(last)
    .slice(0, marksOn(at) ?? 0)
    .map((mark, index) => {
      const landsAt = skin.marksLand.first + (waited + index) * skin.marksLand.every;
      const isStill = calm || mark === 'none';
      const steps = isStill ? SWING.steps : sinceMove.steps(landsAt, SWING.everyMs, SWING.steps);
      return (WORTH[mark] * steps) / SWING.steps;
    });
  const percent = Math.round((100 * sum(swings)) / rules.pegs);
  const art = dialAt(skin, String(percent), percent === 100 ? 'green' : 'gold');
  sheet.place(art, area, 'drawing', `dial ${percent}`);
}
