// Items that have places in a grid: cards, buttons, and the days of a calendar.
import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, inset } from '../area';
import { itemPlate, itemsOf, paintPlateButton, type PageItem } from '../button';
import type { Sheet } from '../sheet';
import { isCard, paintCard } from './cards';

/** In pixels, including any column headings. */
export const gridHeight = ({ items, heads }: PageView): number =>
  CELL_HEIGHT *
  (Number(heads !== undefined) +
    Math.max(...items.map(({ place }) => (place ? place.top + place.height : 0))));

/** A large letter, between the up and down arrows that change it. */
function paintLetter(sheet: Sheet, item: PageItem, face: Rect): void {
  const ARROW_HEIGHT = 16;
  const ink = itemPlate(sheet, item, face);
  sheet.writeCentred(item.value ?? '', face, ink, 'huge');
  for (const step of [1, -1] as const) {
    const y = step === 1 ? face.y : bottomOf(face) - ARROW_HEIGHT;
    const arrow = { ...face, y, height: ARROW_HEIGHT };
    sheet.draw(sheet.trueToShape(step === 1 ? 'up' : 'down'), arrow, ink);
    sheet.link(arrow, { kind: 'adjust', index: item.index, step });
  }
}

function paintTile(sheet: Sheet, item: PageItem, area: Rect): void {
  if (isCard(item)) {
    paintCard(sheet, item, area);
  } else if (item.isLetter) {
    paintLetter(sheet, item, area);
  } else if (item.cells) {
    const [left = '', right = ''] = item.cells;
    const ink = itemPlate(sheet, item, area);
    sheet.write(left, inset(area, 4, 0), ink);
    sheet.writeRight(right, inset(area, 4, 0), ink);
  } else {
    paintPlateButton(sheet, item, area);
  }
}

/** The grid stands at the foot of `area`, in columns of whole cells. */
export function paintTiles(sheet: Sheet, view: PageView, area: Rect): void {
  const { items, heads } = view;
  const { cellWidth } = sheet.skin;
  const columns = Math.max(
    ...items.map(({ place }) => (place ? place.column + (place.span ?? 1) : 1)),
  );
  const cellsAcross = area.width / cellWidth;
  const width = Math.floor(cellsAcross / columns) * cellWidth;
  const left = area.x + ((cellsAcross % columns) >> 1) * cellWidth;
  const top = bottomOf(area) - gridHeight(view);

  heads?.forEach((head, column) => {
    const place = { x: left + column * width, y: top, width, height: CELL_HEIGHT };
    sheet.writeCentred(head, place, 'quiet');
  });
  for (const item of itemsOf(view)) {
    const { column = 0, top: row = 0, height = 0, span = 1 } = item.place ?? {};
    paintTile(sheet, item, {
      x: left + column * width,
      y: top + (row + Number(heads !== undefined)) * CELL_HEIGHT,
      width: span * width,
      height: height * CELL_HEIGHT,
    });
  }
}
