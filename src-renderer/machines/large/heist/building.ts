// The building from the street, with the floor that is being robbed cut away.
import type { LockId } from '../../../../src-shared/lock-ids';
import type { Rect } from '../../../model/framebuffer';
import type { HeistView, RoomView } from '../../../model/heist-view';
import { LOCK_LOOKS } from '../../../model/lock-words';
import type { Moment } from '../../display/moment';
import type { Art } from '../art';
import type { Sheet } from '../sheet';
import type { Ink, Skin } from '../skin';
import { paintAlarm } from './alarm';
import { pictureIn, pictureOf, spriteFor, type PictureName } from './pictures';
import type { Storey } from './scenery';
import { paintSurface } from './surfaces';

/** In cells. */
export const BUILDING = { columns: 12, roof: 2, rows: 12 };
const CUT_AWAY_ROWS = 6;
const PLACES_BESIDE_BOSS = 3;
const DROP = { everyMs: 45, steps: 8 };

const STOREYS: readonly Storey[] = ['shop', 'office', 'penthouse'];
export const storeyOf = (floor: number): Storey => STOREYS[floor] ?? 'penthouse';

function smallNameOf({ state, isBoss }: RoomView): PictureName {
  if (state === 'cracked') return 'small-open';
  return isBoss ? 'small-boss' : 'small-safe';
}

export const smallSafeOf = (skin: Skin, room: RoomView): Art =>
  room.state === 'failed'
    ? pictureIn(skin, smallNameOf(room), 'red')
    : pictureOf(skin, smallNameOf(room));

export function drawLock(sheet: Sheet, lock: LockId, area: Rect, ink: Ink): void {
  sheet.draw(sheet.trueToShape(LOCK_LOOKS[lock].emblem), area, ink);
}

/** A window for each room. The light is out where the safe has been cracked. */
function paintFront(sheet: Sheet, rooms: readonly RoomView[], left: number, top: number): void {
  rooms.forEach((room, index) => {
    const column = left + Math.round(((index + 0.5) * (BUILDING.columns - 2)) / rooms.length);
    const area = sheet.cells(column, top, 2, 2);
    if (room.state === 'ahead') {
      const shadow = spriteFor(sheet.skin, room.isBoss ? 'boss-shadow' : 'safe-shadow');
      sheet.draw(shadow, area, paintSurface(sheet, 'window', area));
      return;
    }
    paintSurface(sheet, 'alcove', area);
    const isHere = room.state === 'here';
    sheet.place(isHere ? pictureOf(sheet.skin, 'burglar') : smallSafeOf(sheet.skin, room), area);
  });
}

/** The burglar stands before the next safe. On a crowded floor, the first safe makes way for him. */
function paintCutAway(
  sheet: Sheet,
  rooms: readonly RoomView[],
  storey: Storey,
  [left, top]: readonly [number, number],
  { calm, sinceMove }: Moment,
): void {
  const { skin } = sheet;
  const [lesser, last] = [rooms.slice(0, -1), rooms.at(-1)];
  if (!last) return;
  paintSurface(sheet, `${storey}-room`, sheet.cells(left, top, BUILDING.columns - 2, 5));
  sheet.place(pictureOf(skin, last.safe ?? 'unknown'), sheet.cells(left + 6, top + 1, 4, 4));
  sheet.place(pictureOf(skin, 'lamp'), sheet.cells(left, top, 1, 1));
  last.locks.forEach((lock, index) =>
    drawLock(
      sheet,
      lock,
      sheet.cells(left + 6 - 2 * (last.locks.length - index), top, 2, 2),
      'bright',
    ),
  );

  const here = rooms.findIndex(({ state }) => state === 'here');
  const row = [...lesser.slice(0, here), null, ...lesser.slice(here)];
  const skipped = here > 0 ? Math.max(0, row.length - PLACES_BESIDE_BOSS) : 0;
  row.slice(skipped, skipped + PLACES_BESIDE_BOSS).forEach((room, place) => {
    const area = sheet.cells(left + 2 * place, top + 3, 2, 2);
    const fallen = room || calm ? DROP.steps : sinceMove.steps(0, DROP.everyMs, DROP.steps);
    const art = room ? smallSafeOf(skin, room) : pictureOf(skin, 'burglar');
    sheet.place(art, { ...area, y: area.y - DROP.steps + fallen });
  });
}

export function paintBuilding(
  sheet: Sheet,
  heist: HeistView,
  left: number,
  pavementRow: number,
  moment: Moment,
): void {
  const { columns, roof } = BUILDING;
  const allRows = pavementRow - roof;
  const { floors, scene } = heist;
  const open = floors.findIndex(
    (rooms) => scene === 'doors' && rooms.some(({ state }) => state === 'here'),
  );
  const shutRows =
    open < 0 ? allRows / floors.length : (allRows - CUT_AWAY_ROWS) / (floors.length - 1);
  for (const layer of pictureOf(sheet.skin, 'roof'))
    sheet.stamp(layer, sheet.cells(left, 0, columns, roof));
  if (heist.isAlarmed) {
    const turret = sheet.cells(left + columns / 2 - 1, 0, 2, roof);
    paintSurface(sheet, 'alcove', turret);
    paintAlarm(sheet, turret, moment);
  }

  let top = pavementRow;
  floors.forEach((rooms, floor) => {
    const storey = storeyOf(floor);
    const rows = floor === open ? CUT_AWAY_ROWS : Math.floor(shutRows);
    top -= rows;
    paintSurface(sheet, `${storey}-wall`, sheet.cells(left, top, columns, rows));
    paintSurface(sheet, `${storey}-ledge`, sheet.cells(left, top, columns, 1));
    if (floor === open) paintCutAway(sheet, rooms, storey, [left + 1, top + 1], moment);
    else paintFront(sheet, rooms, left, top + ((rows - 1) >> 1));
  });
}
