// Items that have places in a grid: cards, buttons, and the days of a calendar.
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import type { ItemView, PageView } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, inset } from '../area';
import { buttonFace, paintButton } from '../button';
import { placeDrawing, trueToShape } from '../drawings';
import { write } from '../lettering';
import type { Sheet } from '../sheet';
import { paintCard } from './cards';

/** In pixels, including any column headings. */
export const gridHeight = ({ items, heads }: PageView): number =>
  CELL_HEIGHT *
  (Number(heads !== undefined) +
    Math.max(...items.map(({ place }) => (place ? place.top + place.height : 0))));

/** A large letter, between the up and down arrows that change it. */
function paintLetter(
  sheet: Sheet,
  letter: string,
  index: number,
  isSelected: boolean,
  face: Rect,
): void {
  const ARROW_HEIGHT = 16;
  const paint = buttonFace(sheet, face, sheet.skin.inks.accent, isSelected, {
    kind: 'choose',
    index,
  });
  write(sheet, letter, face, paint, { size: 'huge', align: 'centre' });
  for (const step of [1, -1] as const) {
    const y = step === 1 ? face.y : bottomOf(face) - ARROW_HEIGHT;
    const arrow = { ...face, y, height: ARROW_HEIGHT };
    placeDrawing(sheet, trueToShape(sheet, step === 1 ? 'up' : 'down'), arrow, paint);
    sheet.link(arrow, { kind: 'adjust', index, step });
  }
}

function paintTile(
  sheet: Sheet,
  item: ItemView,
  index: number,
  isSelected: boolean,
  area: Rect,
): void {
  const { emblem, cells, tone } = item;
  // Words cannot be read on a faint face.
  const ink = sheet.skin.inks[tone === 'faint' && isSelected ? 'plain' : (tone ?? 'button')];
  const intent: Intent = { kind: 'choose', index };
  const face = inset(area, 1);
  if (emblem) {
    paintCard(sheet, { item, emblem, index, isSelected }, area);
  } else if (item.isLetter) {
    paintLetter(sheet, item.value ?? '', index, isSelected, face);
  } else if (cells) {
    const [left = '', right = ''] = cells;
    const paint = buttonFace(sheet, face, ink, isSelected, intent);
    write(sheet, left, inset(face, 3, 0), paint);
    write(sheet, right, inset(face, 3, 0), paint, { align: 'right' });
  } else {
    paintButton(sheet, item.label, face, ink, isSelected, intent);
  }
}

/** The grid stands at the foot of `area`, in columns of whole cells. */
export function paintTiles(sheet: Sheet, view: PageView, area: Rect): void {
  const { items, selected, heads } = view;
  const { cellWidth, inks } = sheet.skin;
  const columns = Math.max(
    ...items.map(({ place }) => (place ? place.column + (place.span ?? 1) : 1)),
  );
  const cellsAcross = area.width / cellWidth;
  const width = Math.floor(cellsAcross / columns) * cellWidth;
  const left = area.x + ((cellsAcross % columns) >> 1) * cellWidth;
  const top = bottomOf(area) - gridHeight(view);

  heads?.forEach((head, column) => {
    const place = { x: left + column * width, y: top, width, height: CELL_HEIGHT };
    write(sheet, head, place, inks.quiet, { align: 'centre' });
  });
  items.forEach((item, index) => {
    const { column = 0, top: row = 0, height = 0, span = 1 } = item.place ?? {};
    paintTile(sheet, item, index, index === selected, {
      x: left + column * width,
      y: top + (row + Number(heads !== undefined)) * CELL_HEIGHT,
      width: span * width,
      height: height * CELL_HEIGHT,
    });
  });
}
