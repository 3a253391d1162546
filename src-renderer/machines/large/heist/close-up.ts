// The burglar at the safe, under the board's rows for as long as they leave room.
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { SafeView } from '../../../model/heist-view';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, indented, lineAt, sliceOf } from '../area';
import type { Timeline } from '../board/timeline';
import type { Sheet } from '../sheet';
import { paintAlarm } from './alarm';
import { OPEN_DOOR_CELLS, openingOf, paintSafe } from './opening';
import { pictureOf, SAFE_CELLS } from './pictures';
import { clearBehind, paintSurface } from './surfaces';

const BURGLAR = { columns: 4, rows: 5 };

export function paintCloseUp(
  sheet: Sheet,
  view: BoardView,
  safe: SafeView,
  area: Rect,
  timeline: Timeline,
  moment: Moment,
): void {
  const { skin } = sheet;
  const { cellWidth } = skin;
  const opening = openingOf(view, safe, timeline, moment);
  const burglarWidth = BURGLAR.columns * cellWidth;
  const needed = (2 * SAFE_CELLS + (opening.isCracked ? OPEN_DOOR_CELLS[2] : 0)) * cellWidth;
  const hasBurglar = burglarWidth + needed <= area.width;
  const stand = indented(area, Math.min(burglarWidth, area.width - needed));
  const wall = { ...area, width: burglarWidth };
  paintSurface(sheet, 'cellar', area);
  clearBehind(sheet, { ...stand, width: needed });
  paintSafe(sheet, safe, { ...stand, width: 2 * SAFE_CELLS * cellWidth }, opening, 2);
  if (!hasBurglar) return;
  const burglar = sliceOf(wall, bottomOf(area) - BURGLAR.rows * CELL_HEIGHT);
  clearBehind(sheet, burglar);
  sheet.place(pictureOf(skin, 'large-burglar'), burglar, 'drawing', 'burglar');
  if (!safe.isAlarmed || opening.isCracked) return;
  const bell = { ...lineAt(wall, 0, 2), x: wall.x + cellWidth, width: 2 * cellWidth };
  clearBehind(sheet, bell);
  paintAlarm(sheet, bell, moment);
}
