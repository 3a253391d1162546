import type { Rect } from '../../../model/framebuffer';
import type { ItemView, PageView } from '../../../model/view';
import { CELL_HEIGHT, inset } from '../area';
import { placePiece } from '../board/pieces';
import { buttonFace } from '../button';
import { linesOf, widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
import { paintCard } from './cards';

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
  write(sheet, skin.title, area, skin.inks.logo, { size: 'huge', align: 'centre' });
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

function paintButton(
  sheet: Sheet,
  { label, value }: ItemView,
  index: number,
  isSelected: boolean,
  area: Rect,
): void {
  const face = inset(area, 1);
  const paint = buttonFace(sheet, face, sheet.skin.inks.plain, isSelected, {
    kind: 'choose',
    index,
  });
  const lines = value ? [`${label}:`, value] : linesOf(sheet.skin, label, face.width - 4);
  lines.forEach((words, line) => {
    const y = face.y + ((face.height - lines.length * 9 + 1) >> 1) + line * 9;
    write(sheet, words, { ...inset(face, 2), y, height: CELL_HEIGHT }, paint, { align: 'centre' });
  });
}

export function paintTitleScreen(sheet: Sheet, { items, selected }: PageView): void {
  paintLogo(sheet);
  items.forEach((item, index) => {
    const { column = 0, top = 0, height = 0 } = item.place ?? {};
    const { left = 0, width = 0 } = COLUMNS[column] ?? {};
    const area = sheet.cells(left, FIRST_ROW + top, width, height);
    const { emblem } = item;
    if (emblem) paintCard(sheet, { item, emblem, index, isSelected: index === selected }, area);
    else paintButton(sheet, item, index, index === selected, area);
  });
}
