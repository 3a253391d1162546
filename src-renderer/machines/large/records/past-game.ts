// A game from the history: its rows in two columns, under a line about it.
import { range } from '../../../../src-shared/numbers';
import { codeText } from '../../../../src-shared/signs';
import type { Rect } from '../../../model/framebuffer';
import type { Exhibit, PastRow } from '../../../model/records-view';
import { MASKED } from '../../../model/text';
import { CELL_HEIGHT, indented, inset, lineAt, sliceOf } from '../area';
import { widest, widthOf } from '../lettering';
import { partOf } from '../page/run-blocks';
import { FEWEST_BANNER_ROWS, paintBanner } from '../poster/illustration';
import type { Sheet } from '../sheet';

/** In cells. */
const ROW = { rows: 2, number: 2, piece: 2 };
const SUMMARY_ROWS = 2;
const GAP = 2;

type PastGame = Exhibit & { kind: 'past-game' };

/** With no room for whole pieces, it has the symbols that stand among words. */
function paintRow(sheet: Sheet, row: PastRow, slots: number, line: Rect, hasPieces: boolean): void {
  const { skin } = sheet;
  const { number, code, marks } = row;
  const rest = indented(line, ROW.number * skin.cellWidth);
  const width = (hasPieces ? ROW.piece : 1) * skin.cellWidth;
  const words = hasPieces ? line : lineAt(line, 0);
  sheet.writeRight(number, { ...words, width: rest.x - line.x - GAP }, 'quiet');
  if (!hasPieces)
    sheet.write(code ? codeText(code) : MASKED.repeat(slots), lineAt(rest, 0), 'plain');
  for (const slot of range(hasPieces ? slots : 0)) {
    const [place, symbol] = [{ ...rest, x: rest.x + slot * width, width }, code?.[slot]];
    if (symbol) sheet.place(skin.piece(symbol, false), place, 'piece', String(symbol));
    else sheet.draw(sheet.trueToShape('cover'), place, 'cover');
  }
  sheet.write(marks, indented(words, rest.x - line.x + slots * width + GAP), 'bright');
}

export function paintPastGame(
  sheet: Sheet,
  { result, date, slots, rows }: PastGame,
  area: Rect,
): void {
  const { skin } = sheet;
  const down = Math.ceil(rows.length / 2);
  const spare = area.height / CELL_HEIGHT - SUMMARY_ROWS - down * ROW.rows;
  const banner = lineAt(area, 0, spare > FEWEST_BANNER_ROWS ? spare - 1 : 0);
  if (banner.height > 0) paintBanner(sheet, sheet.theme, banner);
  const head = lineAt(area, banner.height, SUMMARY_ROWS);
  const ink = sheet.plate(head, { tone: 'accent' });
  const face = inset(head, 4, 0);
  sheet.write(result, face, ink);
  if (widthOf(skin, `${result}  ${date}`) <= face.width) sheet.writeRight(date, face, ink);

  const board = sliceOf(area, head.y + head.height);
  const top = ((board.height / CELL_HEIGHT - down * ROW.rows) >> 1) * CELL_HEIGHT;
  const marks = widest(
    skin,
    rows.map((row) => row.marks),
  );
  const hasPieces =
    (ROW.number + slots * ROW.piece) * skin.cellWidth + marks + 3 * GAP <= area.width / 2;
  rows.forEach((row, index) => {
    const line = lineAt(board, top + (index % down) * ROW.rows * CELL_HEIGHT, ROW.rows);
    paintRow(sheet, row, slots, partOf(sheet, line, Math.floor(index / down), 2), hasPieces);
  });
}
