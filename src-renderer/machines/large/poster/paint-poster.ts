// The loading picture of a prize.
import type { Prize } from '../../../model/cue';
import type { Stopwatch } from '../../display/moment';
import type { Sheet } from '../sheet';
import { POSTER_CELLS } from './canvas';

const LOAD_STEPS = 34;
const STEP_MS = 55;

/**
 * `top` is in pixels, on the edge of a cell. `loading` is the time since the page opened;
 * without it the picture is whole at once.
 */
export function paintPoster(
  sheet: Sheet,
  prize: Prize,
  top: number,
  loading: Stopwatch | null,
): void {
  const loaded = loading ? loading.steps(0, STEP_MS, LOAD_STEPS) / LOAD_STEPS : 1;
  for (const layer of sheet.skin.poster(prize, loaded))
    sheet.stamp(layer, { x: layer.x, y: top + layer.y });
  const area = sheet.cells(0, 0, POSTER_CELLS.columns, POSTER_CELLS.rows);
  sheet.figures.push({ ...area, y: top, kind: 'drawing', name: 'poster' });
}
