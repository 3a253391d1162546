// The bars above and below a page.
import type { PageView } from '../../../model/view';
import { indented, lineAt, rightOf } from '../area';
import { paintPlateButton, type PageItem } from '../button';
import type { Decor } from '../decor';
import { linesOf, sizeToFit } from '../lettering';
import type { Sheet } from '../sheet';

/** In cells. */
export const COLUMNS = 32;
export const BODY = { top: 3, rows: 18 };
const FOOT_ROWS = 3;
const BACK_COLUMNS = 5;
/** In pixels, from the edge of the paper. */
const MARGIN = 4;

/** Returns the room for a title, and its ink. */
export function paintTitleBar(sheet: Sheet, rows = BODY.top): ReturnType<Decor['titleBar']> {
  const { decor } = sheet.skin;
  sheet.border = (line) => decor.border(sheet.theme, line);
  return decor.titleBar(sheet, sheet.theme, sheet.cells(0, 0, COLUMNS, rows));
}

export function paintTitle(sheet: Sheet, { title, emblem }: PageView): void {
  const { skin } = sheet;
  const { ink, room } = paintTitleBar(sheet);
  const line = indented(lineAt(room, 3, 2), skin.cellWidth);
  const picture = { ...line, y: 2, width: 2 * skin.cellWidth };
  if (emblem) sheet.draw(sheet.trueToShape(emblem), picture, ink);
  const words = emblem ? indented(line, picture.width + MARGIN + 2) : line;
  const capitals = title.toUpperCase();
  sheet.write(capitals, words, ink, sizeToFit(skin, capitals, words.width - 2, ['large', 'tall']));
}

/** The note about the selected item, the prompt if that leaves it a line, and in the corner any way `back`. */
export function paintFoot(sheet: Sheet, note: string, prompt: string, back?: PageItem): void {
  const bar = sheet.cells(0, BODY.top + BODY.rows, COLUMNS, FOOT_ROWS);
  sheet.colours = sheet.skin.decor.footBar(sheet, sheet.theme, bar);
  const corner = sheet.cells(COLUMNS - 1 - BACK_COLUMNS, BODY.top + BODY.rows + 1, BACK_COLUMNS, 2);
  const width = (back ? corner.x : rightOf(bar)) - 2 * MARGIN;
  const lines = note ? linesOf(sheet.skin, note, width) : [''];
  const [first = '', ...rest] = lines.length > 1 ? lines : [...lines, prompt];
  // The two lines share a row of cells, and so an ink.
  [first, rest.join(' ')].forEach((words, at) => {
    const line = { ...lineAt(bar, 3 + 10 * at), x: MARGIN, width };
    sheet.write(words, line, note ? 'accent' : 'plain');
  });
  if (back) paintPlateButton(sheet, back, corner);
}
