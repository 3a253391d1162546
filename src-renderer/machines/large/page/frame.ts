// The bars above and below a page.
import { range } from '../../../../src-shared/numbers';
import type { PageView } from '../../../model/view';
import { indented, lineAt } from '../area';
import { paintPlateButton, type PageItem } from '../button';
import type { Decor } from '../decor';
import { linesOf, sizeToFit, widthOf } from '../lettering';
import type { Sheet } from '../sheet';

/** In cells. */
export const COLUMNS = 32;
export const BODY = { top: 3, rows: 18 };
const FOOT_ROWS = 3;
const BACK_COLUMNS = 5;
/** The column at which Back begins, in the foot of every page. */
export const BACK_COLUMN = COLUMNS - 1 - BACK_COLUMNS;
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

const footWidth = (sheet: Sheet, back?: PageItem): number =>
  (back ? BACK_COLUMN : COLUMNS) * sheet.skin.cellWidth - 2 * MARGIN;

/** Whether the note takes the prompt's line too, unless the foot is raised. */
export const crowdsPrompt = (sheet: Sheet, note: string, back?: PageItem): boolean =>
  widthOf(sheet.skin, note) > footWidth(sheet, back);

/**
 * The note about the selected item, the prompt if that leaves it a line, and in the corner any way `back`.
 * A raised foot takes the last row of the body, for a third line.
 */
export function paintFoot(
  sheet: Sheet,
  note: string,
  prompt: string,
  back?: PageItem,
  isRaised = false,
): void {
  const extra = Number(isRaised);
  const bar = sheet.cells(0, BODY.top + BODY.rows - extra, COLUMNS, FOOT_ROWS + extra);
  if (isRaised) sheet.fill(bar, [sheet.skin.ground]);
  sheet.colours = sheet.skin.decor.footBar(sheet, sheet.theme, bar);
  const corner = sheet.cells(BACK_COLUMN, BODY.top + BODY.rows + 1, BACK_COLUMNS, 2);
  const width = footWidth(sheet, back);
  const room = 2 + extra;
  const lines = note ? linesOf(sheet.skin, note, width) : [];
  const last = lines.length < room ? prompt : lines.slice(room - 1).join(' ');
  // The lines share rows of cells, and so an ink.
  [...range(room - 1).map((at) => lines[at] ?? ''), last].forEach((words, at) => {
    const line = { ...lineAt(bar, 3 + (10 - extra) * at), x: MARGIN, width };
    sheet.write(words, line, note ? 'accent' : 'plain');
  });
  if (back) paintPlateButton(sheet, back, corner);
}
