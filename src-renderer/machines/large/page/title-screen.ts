import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import { CELL_HEIGHT, inset } from '../area';
import { placePiece } from '../board/pieces';
import { buttonFace, itemsOf, type PageItem } from '../button';
import { linesOf, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import { isCard, paintCard } from './cards';

/** In cells. */
const COLUMNS = [
  { left: 1, width: 12 },
  { left: 13, width: 11 },
  { left: 24, width: 7 },
];
const FIRST_ROW = 4;

function paintLogo(sheet: Sheet): void {
  const { skin } = sheet;
  const area = sheet.cells(1, 0, 30, FIRST_ROW);
  sheet.writeCentred(skin.title, area, 'logo', 'huge');
  // A short title has room for the pieces on either side.
  const spareCells = Math.floor(
    (area.width - widthOf(skin, skin.title, 'huge')) / skin.cellWidth / 2,
  );
  const aSide = Math.min(3, Math.floor((spareCells - 1) / 2));
  for (let place = 0; place < aSide; place++) {
    placePiece(sheet, 1 + place, sheet.cells(1 + 2 * place, 1, 2, 2));
    placePiece(sheet, 1 + aSide + place, sheet.cells(31 - 2 * (aSide - place), 1, 2, 2));
  }
}

/** A button whose words may take several lines. */
function paintTallButton(sheet: Sheet, item: PageItem, area: Rect): void {
  const { label, value } = item;
  const face = inset(area, 1);
  const ink = buttonFace(sheet, item, face, 'plain');
  const lines = value ? [`${label}:`, value] : linesOf(sheet.skin, label, face.width - 4);
  lines.forEach((words, line) => {
    const y = face.y + ((face.height - lines.length * 9 + 1) >> 1) + line * 9;
    sheet.writeCentred(words, { ...inset(face, 2), y, height: CELL_HEIGHT }, ink);
  });
}

export function paintTitleScreen(sheet: Sheet, view: PageView): void {
  paintLogo(sheet);
  for (const item of itemsOf(view)) {
    const { column = 0, top = 0, height = 0 } = item.place ?? {};
    const { left = 0, width = 0 } = COLUMNS[column] ?? {};
    const area = sheet.cells(left, FIRST_ROW + top, width, height);
    if (isCard(item)) paintCard(sheet, item, area);
    else paintTallButton(sheet, item, area);
  }
}
