// The last page's picture: every room of the building, and who is waiting in the street.
import type { HeistView, RoomView } from '../../../model/heist-view';
import type { Moment } from '../../display/moment';
import { rightOf } from '../area';
import type { Sheet } from '../sheet';
import { hasInk, spriteOf } from '../sprite';
import { isOffBeat } from './alarm';
import { drawLock, smallSafeOf, storeyOf } from './building';
import { pictureIn, pictureOf, redrawn } from './pictures';
import { clearBehind, paintSurface } from './surfaces';

/** In cells. */
export const ROUTE = { columns: 20, pavementRow: 16 };
const ROOM = { columns: 6, rows: 4 };
export const VEHICLE = { columns: 10, rows: 4 };
const DRIVE = { everyMs: 40, steps: 12 };

/** Where a room is too narrow for its safe, a small one stands for it. */
function paintRoom(sheet: Sheet, room: RoomView, left: number, top: number, columns: number): void {
  const { skin } = sheet;
  const { safe, state, result, guesses, par } = room;
  const width = columns - 2;
  const name = safe ?? 'unknown';
  const picture = state === 'ahead' ? pictureIn(skin, name, 'blue') : pictureOf(skin, name);
  const stand = sheet.cells(left, top + ROOM.rows - width, width, width);
  sheet.place(columns < ROOM.columns ? smallSafeOf(skin, room) : picture, stand);
  room.locks.forEach((lock, index) =>
    drawLock(sheet, lock, sheet.cells(left + width, top + 2 - 2 * index, 2, 2), 'plain'),
  );
  if (!result) return;
  const plaque = sheet.cells(left, top + ROOM.rows, 4, 1);
  const overPar = par ? guesses - par : 0;
  const met = overPar < 0 ? 'feat' : 'window';
  const ink = paintSurface(sheet, state === 'failed' || overPar > 0 ? 'banner' : met, plaque);
  sheet.writeCentred(result, plaque, ink);
}

export function paintRoute(sheet: Sheet, { floors }: HeistView): void {
  const inside = ROUTE.columns - 2;
  floors.forEach((rooms, floor) => {
    const storey = storeyOf(floor);
    const top = ROUTE.pavementRow - ROOM.rows - floor * (ROOM.rows + 1);
    paintSurface(sheet, `${storey}-wall`, sheet.cells(0, top, ROUTE.columns, ROOM.rows + 1));
    paintSurface(sheet, `${storey}-room`, sheet.cells(1, top, inside, ROOM.rows));
    const pitch = Math.floor((inside - ROOM.columns) / Math.max(1, rooms.length - 1));
    rooms.forEach((room, index) => {
      const columns = index === rooms.length - 1 ? ROOM.columns : Math.min(pitch, ROOM.columns);
      paintRoom(sheet, room, 1 + index * pitch, top, columns);
    });
  });
}

/** It drives out from behind the building. */
export function paintVehicle(
  sheet: Sheet,
  { scene }: HeistView,
  left: number,
  pavementRow: number,
  moment: Moment,
): void {
  const { skin } = sheet;
  const top = pavementRow - VEHICLE.rows;
  const lane = sheet.cells(left, top, VEHICLE.columns + 2, VEHICLE.rows);
  clearBehind(sheet, lane);
  const driven = moment.calm ? DRIVE.steps : moment.sinceMove.steps(0, DRIVE.everyMs, DRIVE.steps);
  const whole = pictureOf(skin, scene === 'caught' ? 'police-car' : 'van');
  const { width } = whole[0].sprite;
  const nose = Math.min(rightOf(lane) - skin.cellWidth, lane.x + driven * skin.cellWidth);
  const shown = Math.min(width, nose - lane.x);
  if (shown === 0) return;
  const art =
    shown === width
      ? whole
      : redrawn(whole, (sprite) =>
          spriteOf({ ...sprite, width: shown }, (x, y) => hasInk(sprite, x + width - shown, y)),
        );
  sheet.place(art, { ...lane, x: nose - shown, width: shown }, 'drawing', 'vehicle');
  if (scene === 'caught' && shown === width && isOffBeat(moment))
    for (const layer of pictureIn(skin, 'beacon', 'red'))
      sheet.stamp(layer, { x: nose - width, y: lane.y });
}
