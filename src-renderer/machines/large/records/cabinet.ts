// The trophy cabinet: two shelves of niches, each over a plaque with its figure.
import { STRENGTHS, type Strength } from '../../../../src-shared/engine/board';
import type { Rect } from '../../../model/framebuffer';
import type { Exhibit, TrophyView } from '../../../model/records-view';
import { bottomOf, CELL_HEIGHT, inset, lineAt, sliceOf } from '../area';
import { itemPlate, paintPlateButton, type PageItem } from '../button';
import { BODY } from '../page/frame';
import { partOf } from '../page/run-blocks';
import { paintPortrait } from '../portrait';
import type { Sheet } from '../sheet';
import { writeFigure } from './figure-plate';
import { standShowpiece } from './showpiece';

/** In cells: where each column starts, and its width. */
const BAYS = [
  [0, 10],
  [10, 12],
  [22, 10],
] as const;
const PLAQUE_ROWS = 3;
const MEDAL_ROWS = 4;
const LEADING = 10;

function areaOf(sheet: Sheet, { place }: PageItem): Rect {
  const { column = 0, top = 0, height = 0 } = place ?? {};
  const [left, columns] = BAYS[column] ?? BAYS[0];
  return sheet.cells(left, BODY.top + top, columns, height);
}

/** A medal for each, which takes its face once it is beaten. */
function paintRivals(sheet: Sheet, beaten: readonly Strength[], plaque: Rect): void {
  STRENGTHS.forEach((rival, index) => {
    const stand = partOf(sheet, plaque, index, STRENGTHS.length);
    standShowpiece(sheet, 'rivals', beaten.includes(rival), stand);
    const disc = lineAt(stand, -MEDAL_ROWS * CELL_HEIGHT, MEDAL_ROWS);
    if (beaten.includes(rival)) paintPortrait(sheet, { sitter: rival, mood: 'beaten' }, 4, disc);
    else sheet.draw(sheet.trueToShape('robot'), disc, [sheet.skin.ground]);
  });
}

function paintPlaque(sheet: Sheet, item: PageItem, trophy: TrophyView, plaque: Rect): void {
  const ink = itemPlate(sheet, item, plaque);
  if (trophy.figure !== null) {
    writeFigure(sheet, item.label.toUpperCase(), trophy.figure, plaque, ink);
    return;
  }
  const face = inset(plaque, 3);
  sheet.writeCentred(item.label.toUpperCase(), lineAt(face, 0), ink);
  sheet.writeCentred(trophy.howToWin, lineAt(face, LEADING), ink);
}

/** The items that have no trophy stand under a pile of books. */
export function paintCabinet(
  sheet: Sheet,
  { trophies, beaten }: Exhibit & { kind: 'cabinet' },
  items: readonly PageItem[],
): void {
  for (const item of items) {
    const [trophy, area] = [trophies[item.index], areaOf(sheet, item)];
    if (!trophy) {
      if (item.index === trophies.length) standShowpiece(sheet, 'books', true, area);
      paintPlateButton(sheet, item, area);
      continue;
    }
    const plaque = sliceOf(area, bottomOf(area) - PLAQUE_ROWS * CELL_HEIGHT);
    if (trophy.trophy === 'rivals') paintRivals(sheet, beaten, plaque);
    else standShowpiece(sheet, trophy.trophy, trophy.isWon, plaque);
    sheet.link(sliceOf(area, area.y, plaque.y), item.intent);
    paintPlaque(sheet, item, trophy, plaque);
  }
}
