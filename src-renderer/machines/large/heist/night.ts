// The sky, the town and the street, behind the building.
import type { Sheet } from '../sheet';
import { pictureOf } from './pictures';
import { SKY_ROWS } from './scenery';
import { paintSurface } from './surfaces';

/** The whole width of a page, in cells. */
export const COLUMNS = 32;
/** From the left: the width and the height of each, in cells. */
// prettier-ignore
const TOWERS = [[2, 6], [3, 4], [2, 8], [3, 5], [3, 2], [2, 4], [2, 6], [3, 2], [2, 5], [3, 3], [2, 2], [3, 6], [2, 3]] as const;
/** The column and the row of each. They keep below the title and the dusk under it. */
// prettier-ignore
const STARS = [[0, 4], [14, 4], [17, 5], [19, 4], [21, 7], [24, 5], [26, 8], [28, 4], [31, 6]] as const;

export function paintNight(sheet: Sheet, pavementRow: number): void {
  const ink = paintSurface(sheet, 'sky', sheet.cells(0, 0, COLUMNS, SKY_ROWS));
  for (const [column, row] of STARS) {
    const { x, y } = sheet.cells(column, row, 1, 1);
    sheet.fill({ x: x + (column % 5) + 1, y: y + (column % 7), width: 1, height: 1 }, ink);
  }
  let column = 0;
  for (const [width, height] of TOWERS) {
    paintSurface(sheet, 'tower', sheet.cells(column, pavementRow - height, width, height));
    column += width;
  }
  paintSurface(sheet, 'pavement', sheet.cells(0, pavementRow, COLUMNS, 1));
}

export function paintMoon(sheet: Sheet): void {
  sheet.place(pictureOf(sheet.skin, 'moon'), sheet.cells(COLUMNS - 3, 0, 2, 2), 'drawing', 'moon');
}
