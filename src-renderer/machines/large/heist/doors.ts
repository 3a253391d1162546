// The doors to choose from: each shows its safe, its locks and its prize.
import type { Rect } from '../../../model/framebuffer';
import type { DoorView } from '../../../model/heist-view';
import { LOCK_LOOKS } from '../../../model/lock-words';
import { say } from '../../../model/say';
import { bottomOf, CELL_HEIGHT, indented, inset, lineAt, rightOf, sliceOf } from '../area';
import type { PageItem } from '../button';
import type { DrawingName } from '../drawings';
import { sizeToFit, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { pictureOf, SAFE_CELLS } from './pictures';
import { paintPlate, paintSurface } from './surfaces';

const PADDING = 3;
const FEATURE_PITCH = 17;

type Feature = readonly [icon: DrawingName | null, words: string];

const noLock = (): Feature => [null, say.run.doors.noLock];

function locksOf({ locks }: DoorView): Feature[] {
  if (locks.length === 0) return [noLock()];
  return locks.map((lock) => [LOCK_LOOKS[lock].emblem, say.locks[lock].shortName]);
}

/** Draws the icon at one end of `area`, and returns the room that is left for the words. */
function roomBeside(
  sheet: Sheet,
  [icon]: Feature,
  area: Rect,
  ink: Ink,
  end: 'left' | 'right',
): Rect {
  if (!icon) return area;
  const sprite = sheet.trueToShape(icon);
  const x = end === 'left' ? area.x : rightOf(area) - sprite.width;
  sheet.draw(sprite, { ...area, x, width: sprite.width }, ink);
  const room = indented(area, sprite.width + PADDING);
  return end === 'left' ? room : { ...room, x: area.x };
}

const termsOf = ({ size, par }: DoorView): string => `${size}  ${par}`.trim();

function paintDoor(sheet: Sheet, item: PageItem, door: DoorView, area: Rect): void {
  const { skin } = sheet;
  const alcove = { ...area, width: SAFE_CELLS * skin.cellWidth };
  const plate = indented(area, alcove.width);
  paintSurface(sheet, 'alcove', alcove);
  sheet.place(pictureOf(skin, door.safe), alcove, 'drawing', door.safe);
  const ink = paintPlate(sheet, item.isSelected ? 'chosen' : 'plate', plate);
  const face = inset(plate, PADDING, 0);
  const head = lineAt(face, 2);
  const terms = termsOf(door);
  sheet.write(item.label, { ...head, width: head.width - widthOf(skin, terms) - PADDING }, ink);
  sheet.writeRight(terms, head, ink);

  // The lock reads from the left and the prize from the right, on lines of their own.
  const foot = lineAt(face, 13, 2);
  const [lock = noLock()] = locksOf(door);
  const afterLock = roomBeside(sheet, lock, foot, ink, 'left');
  const between = roomBeside(sheet, [door.tool, door.prize], afterLock, ink, 'right');
  sheet.write(lock[1], lineAt(between, -1), ink);
  sheet.writeRight(door.prize, lineAt(between, CELL_HEIGHT + 1), ink);
}

/** A door with no other beside it has the room for its safe at twice the size. */
function paintOnlyDoor(sheet: Sheet, item: PageItem, door: DoorView, area: Rect): void {
  const { skin } = sheet;
  const head = lineAt(area, 0, 3);
  const body = sliceOf(area, bottomOf(head));
  const alcove = { ...body, width: 2 * SAFE_CELLS * skin.cellWidth };
  const headInk = paintPlate(sheet, door.isBoss ? 'banner' : 'plate', head);
  const name = item.label.toUpperCase();
  const size = sizeToFit(skin, name, head.width - 2 * PADDING, ['large', 'tall']);
  sheet.writeCentred(name, head, headInk, size);
  paintSurface(sheet, 'alcove', alcove);
  const stand = sliceOf(alcove, bottomOf(alcove) - 2 * SAFE_CELLS * CELL_HEIGHT);
  sheet.place(pictureOf(skin, door.safe, 2), stand, 'drawing', door.safe);

  const plate = indented(body, alcove.width);
  const ink = paintPlate(sheet, item.isSelected ? 'chosen' : 'plate', plate);
  const face = inset(plate, PADDING + 1, 2);
  sheet.write(termsOf(door), lineAt(face, 0, 2), ink, 'tall');
  const features: Feature[] = [...locksOf(door), [door.tool, door.prize]];
  features.forEach((feature, index) => {
    const line = lineAt(face, FEATURE_PITCH * (index + 1), 2);
    sheet.write(feature[1], roomBeside(sheet, feature, line, ink, 'left'), ink);
  });
}

export function paintDoors(sheet: Sheet, items: readonly PageItem[], area: Rect): void {
  const rows = items.length === 1 ? area.height / CELL_HEIGHT : SAFE_CELLS;
  const spare = area.height / CELL_HEIGHT - items.length * rows;
  const gap = Math.floor(spare / (items.length + 1));
  items.forEach((item, index) => {
    const place = lineAt(area, (gap + index * (rows + gap)) * CELL_HEIGHT, rows);
    if (item.door) (items.length === 1 ? paintOnlyDoor : paintDoor)(sheet, item, item.door, place);
    sheet.link(place, item.intent);
  });
}
