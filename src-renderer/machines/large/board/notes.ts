// The grid of notes: a line for each symbol, and a column for each slot.
import { digitOf, symbolsOf } from '../../../../src-shared/engine/code';
import type { NoteState } from '../../../../src-shared/play/note-grid';
import { ROWS_IN_SIGHT, type BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inset, rightOf } from '../area';
import type { Column } from '../column';
import { drawing, placeDrawing } from '../drawings';
import { write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { placeSymbol } from './pieces';

/** Whether there is room for whole pieces, two cells high. Otherwise symbols are one cell. */
export const isRoomy = ({ rules, rowCount }: BoardView): boolean =>
  rules.pegs <= 4 && rules.symbols <= 6 && rowCount <= ROWS_IN_SIGHT;

/** Whether a symbol needs the digit that types it written beside it. */
export const needsDigit = ({ characters }: Skin, symbol: number): boolean =>
  characters[symbol - 1] !== digitOf(symbol);

function paintCell(
  sheet: Sheet,
  symbol: number,
  state: NoteState,
  area: Rect,
  hasCursor: boolean,
): void {
  const { skin } = sheet;
  const struckInk = hasCursor ? skin.inks.bright : skin.inks.struck;
  const paint = state === 'struck' ? struckInk : skin.inkOf(symbol);
  const isHigh = area.height > CELL_HEIGHT;
  if (hasCursor) sheet.frame(area, paint);
  if (state === 'struck') {
    placeDrawing(sheet, drawing('cross'), area, paint);
    return;
  }
  if (state === 'certain')
    sheet.slab(inset(area, area.width > skin.cellWidth ? 3 : 0, isHigh ? 2 : 0), paint);
  write(
    sheet,
    skin.characters.charAt(symbol - 1),
    area,
    state === 'certain' ? [skin.ground] : paint,
    { align: 'centre' },
  );
}

export function paintNotes(sheet: Sheet, view: BoardView, column: Column): void {
  const { skin } = sheet;
  const { cellWidth, inks } = skin;
  const { cells, cursor } = view.notes;
  const size = isRoomy(view) ? 2 : 1;
  const head = column.take(CELL_HEIGHT);
  const headingWidth = (1 + size) * cellWidth;
  const pitch = Math.floor((head.width - headingWidth) / cellWidth / cells.length) * cellWidth;
  const inSlot = (line: Rect, slot: number): Rect => ({
    ...line,
    x: line.x + headingWidth + slot * pitch,
    width: pitch,
  });

  // The title may run up to the first slot's number.
  if (size === 2) write(sheet, 'Notes', { ...head, width: headingWidth + cellWidth }, inks.quiet);
  cells.forEach((_, slot) => {
    const area = inSlot(head, slot);
    write(sheet, String(slot + 1), area, inks.quiet, {
      align: 'centre',
    });
  });

  for (const symbol of symbolsOf(view.rules)) {
    const line = column.take(size * CELL_HEIGHT);
    const lead = { ...line, width: cellWidth };
    const picture = { ...line, x: rightOf(lead), width: size * cellWidth };
    const isOnLine = cursor?.symbol === symbol;
    const hasCursor = isOnLine && cursor.slot === undefined;
    if (hasCursor) write(sheet, '▸', lead, inks.bright);
    else if (needsDigit(skin, symbol)) write(sheet, digitOf(symbol), lead, inks.quiet);
    placeSymbol(sheet, symbol, picture, hasCursor);
    sheet.link({ ...line, width: headingWidth }, { kind: 'symbol', symbol });

    cells.forEach((states, slot) => {
      paintCell(
        sheet,
        symbol,
        states[symbol - 1] ?? 'open',
        inSlot(line, slot),
        isOnLine && cursor.slot === slot,
      );
      sheet.link(inSlot(line, slot), { kind: 'note', symbol, slot });
    });
  }
}
