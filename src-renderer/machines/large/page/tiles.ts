// Items that have places in a grid: cards, buttons, and the days of a calendar.
import { clamp } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { Face } from '../../../model/rival-view';
import type { PageView } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, indented, inset, lineAt, rightOf, sliceOf } from '../area';
import { itemPlate, itemsOf, paintPlateButton, type PageItem } from '../button';
import { widthOf } from '../lettering';
import { paintPortrait } from '../portrait';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { isCard, paintCard } from './cards';

/** In pixels. */
const PADDING = 4;
const ARROW_WIDTH = 11;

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

/** In one line if there is room for its label, and otherwise by its value alone. */
function paintPicker(sheet: Sheet, item: PageItem, area: Rect): void {
  const ink = itemPlate(sheet, item, area);
  const { skin } = sheet;
  const label = widthOf(skin, item.label) + 2 * PADDING;
  const spare = area.width - widthOf(skin, item.value ?? '') - 2 * ARROW_WIDTH;
  const hasLabel = label <= spare;
  if (hasLabel) sheet.write(item.label, inset(area, PADDING, 0), ink);
  const room = indented(area, hasLabel ? clamp(Math.round(0.37 * area.width), label, spare) : 0);
  sheet.writeCentred(item.value ?? '', room, ink);
  paintArrows(sheet, item, room, ink);
}

function paintArrows(sheet: Sheet, { index }: PageItem, line: Rect, ink: Ink): void {
  for (const step of [-1, 1] as const) {
    const arrow = {
      ...line,
      x: step < 0 ? line.x : rightOf(line) - ARROW_WIDTH - 1,
      width: ARROW_WIDTH,
    };
    sheet.writeCentred(step < 0 ? '◂' : '▸', arrow, ink);
    sheet.link(arrow, { kind: 'adjust', index, step });
  }
}

/** A portrait, over a plate with the player's name and the item's value. */
function paintPlayer(sheet: Sheet, item: PageItem, face: Face, area: Rect): void {
  const plate = sliceOf(area, bottomOf(paintPortrait(sheet, face, 8, area)));
  const ink = itemPlate(sheet, item, plate);
  const name = lineAt(plate, 2, 2);
  sheet.link(area, item.intent);
  sheet.writeCentred(item.label, name, ink, 'tall');
  sheet.writeCentred(item.value ?? '', lineAt(plate, 20), ink);
  if (item.adjustable) paintArrows(sheet, item, name, ink);
}

function paintTile(sheet: Sheet, item: PageItem, area: Rect): void {
  if (item.face) {
    paintPlayer(sheet, item, item.face, area);
  } else if (isCard(item)) {
    paintCard(sheet, item, area);
  } else if (item.isLetter) {
    paintLetter(sheet, item, area);
  } else if (item.cells) {
    const [left = '', right = ''] = item.cells;
    const ink = itemPlate(sheet, item, area);
    sheet.write(left, inset(area, 4, 0), ink);
    sheet.writeRight(right, inset(area, 4, 0), ink);
  } else if (item.adjustable) {
    paintPicker(sheet, item, area);
  } else if (item.isProminent) {
    sheet.writeCentred(item.label.toUpperCase(), area, itemPlate(sheet, item, area), 'large');
  } else {
    paintPlateButton(sheet, item, area);
  }
}

/** The grid stands at the foot of `area`, in columns of whole cells. */
export function paintTiles(sheet: Sheet, view: PageView, room: Rect): void {
  const { items, heads } = view;
  const { cellWidth } = sheet.skin;
  // Portraits need the page's margins too.
  const area = items.some(({ face }) => face) ? inset(room, -cellWidth, 0) : room;
  const columns = Math.max(
    ...items.map(({ place }) => (place ? place.column + (place.span ?? 1) : 1)),
  );
  const cellsAcross = area.width / cellWidth;
  const width = Math.floor(cellsAcross / columns) * cellWidth;
  const left = area.x + ((cellsAcross % columns) >> 1) * cellWidth;
  const top = bottomOf(area) - gridHeight(view);

  heads?.forEach((head, column) => {
    const place = { x: left + column * width, y: top, width, height: CELL_HEIGHT };
    sheet.fill(place, 'quiet');
    sheet.writeCentred(head, place, 'ground');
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
