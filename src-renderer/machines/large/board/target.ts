// The row that a duel's player must beat: a chequered finishing line.
import type { Rect } from '../../../model/framebuffer';
import type { TargetView } from '../../../model/rival-view';
import { indented, inset, inWholeCells, rightOf } from '../area';
import { kept } from '../kept';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import { spriteOf, type Sprite } from '../sprite';
import type { RowPlaces } from './places';

const SQUARE_HEIGHT = 4;

const chequers = kept((width: number, height: number, across: number): Sprite =>
  spriteOf(
    { width, height },
    (x, y) => (Math.floor(x / across) + Math.floor(y / SQUARE_HEIGHT)) % 2 === 0,
  ),
);

function paintChequers(sheet: Sheet, area: Rect): void {
  sheet.draw(chequers(area.width, area.height, sheet.skin.cellWidth / 2), area, 'bright');
}

/** Across the row, until the player comes to it. */
export function paintFinishingLine(
  sheet: Sheet,
  { label }: TargetView,
  { slot, marks }: RowPlaces,
): void {
  const line = inset({ ...slot(0), width: rightOf(marks) - slot(0).x }, 0, 2);
  const sign = indented(
    line,
    line.width - inWholeCells(sheet.skin, widthOf(sheet.skin, label) + 6),
  );
  paintChequers(sheet, { ...line, width: line.width - sign.width });
  sheet.fill(sign, 'accent');
  sheet.writeCentred(label, sign, 'ground');
}

/** In the place of the row's number, once the row is in use. */
export function paintFinishingFlag(sheet: Sheet, { tab }: RowPlaces): void {
  const flag = {
    x: tab.x + 3,
    y: tab.y + 1,
    width: 1.5 * sheet.skin.cellWidth - 2,
    height: 2 * SQUARE_HEIGHT,
  };
  paintChequers(sheet, flag);
  sheet.fill({ x: flag.x - 1, y: flag.y, width: 1, height: tab.height - 2 }, 'bright');
}
