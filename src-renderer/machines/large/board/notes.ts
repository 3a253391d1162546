// The grid of notes: a line for each symbol, and a column for each slot.
import { digitOf, symbolsOf } from '../../../../src-shared/engine/code';
import type { NoteState } from '../../../../src-shared/play/note-grid';
import {
  ROWS_IN_SIGHT,
  type BoardView,
  type NotePlace,
  type NotesView,
} from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inset, rightOf } from '../area';
import type { Column } from '../column';
import { drawing, placeDrawing } from '../drawings';
import { widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Paint, Skin } from '../skin';
import { placeSymbol } from './pieces';

/** Whether there is room for whole pieces, two cells high. Otherwise symbols are one cell. */
export function isRoomy({ rules, rows, rowCount, gauge }: BoardView): boolean {
  // A board with a gauge has as many rows as that allows, but seldom needs the button that scrolls them.
  const rowsToShow = gauge ? rows.length + 1 : rowCount;
  return rules.pegs <= 4 && rules.symbols <= 6 && rowsToShow <= ROWS_IN_SIGHT;
}

/** Whether a symbol needs the digit that types it written beside it. */
export const needsDigit = ({ characters }: Skin, symbol: number): boolean =>
  characters[symbol - 1] !== digitOf(symbol);

const COUNT_CELLS = 3;

/** In cells: how high a line of the grid is. */
export type NoteSize = 1 | 2;

export const notesHeight = ({ rules }: BoardView, size: NoteSize): number =>
  (1 + size * rules.symbols) * CELL_HEIGHT;

interface PaintedNote extends Required<NotePlace> {
  readonly state: NoteState;
}

const isAt = (place: NotePlace | null, symbol: number, slot?: number): boolean =>
  place?.symbol === symbol && place.slot === slot;

/** Gives the ink for what goes on it. */
function highlight(sheet: Sheet, area: Rect): Paint {
  sheet.fill(area, sheet.skin.inks.accent);
  return [sheet.skin.ground];
}

function paintCell(
  sheet: Sheet,
  { cursor, pointedAt }: NotesView,
  { symbol, slot, state }: PaintedNote,
  area: Rect,
): void {
  const { skin } = sheet;
  const hasCursor = isAt(cursor, symbol, slot);
  const struckInk = hasCursor ? skin.inks.bright : skin.inks.struck;
  let paint = state === 'struck' ? struckInk : skin.inkOf(symbol);
  if (hasCursor) sheet.frame(area, paint);
  if (pointedAt.some((place) => isAt(place, symbol, slot))) {
    paint = highlight(sheet, area);
  } else if (state === 'certain') {
    sheet.slab(
      inset(area, area.width > skin.cellWidth ? 3 : 0, area.height > CELL_HEIGHT ? 2 : 0),
      paint,
    );
    paint = [skin.ground];
  }
  if (state === 'struck') placeDrawing(sheet, drawing('cross'), area, paint);
  else write(sheet, skin.characters.charAt(symbol - 1), area, paint, { align: 'centre' });
}

function paintCount(
  sheet: Sheet,
  { counts, pointedAt }: NotesView,
  symbol: number,
  area: Rect,
): void {
  const count = counts[symbol - 1];
  const isPointedAt = pointedAt.some((place) => isAt(place, symbol));
  const paint = isPointedAt ? highlight(sheet, area) : sheet.skin.inks.good;
  const range =
    count && (count.least === count.most ? `x${count.most}` : `${count.least}-${count.most}`);
  write(sheet, range ?? (isPointedAt ? '?' : ''), area, paint, { align: 'centre' });
}

export function paintNotes(sheet: Sheet, view: BoardView, column: Column, size: NoteSize): void {
  const { skin } = sheet;
  const { cellWidth, inks } = skin;
  const { notes } = view;
  const { cells, cursor } = notes;
  const hasCounts =
    notes.counts.some(Boolean) || notes.pointedAt.some(({ slot }) => slot === undefined);
  const head = column.take(CELL_HEIGHT);
  const headingWidth = (1 + size) * cellWidth;
  const countWidth = hasCounts ? COUNT_CELLS * cellWidth : 0;
  const pitch =
    Math.floor((head.width - headingWidth - countWidth) / cellWidth / cells.length) * cellWidth;
  const inSlot = (line: Rect, slot: number): Rect => ({
    ...line,
    x: line.x + headingWidth + slot * pitch,
    width: pitch,
  });
  const inCounts = (line: Rect): Rect => ({
    ...line,
    x: rightOf(line) - countWidth,
    width: countWidth,
  });

  // The title may run up to the first slot's number.
  const title = { ...head, width: headingWidth + (pitch >> 1) - 4 };
  if (widthOf(skin, 'Notes') <= title.width) write(sheet, 'Notes', title, inks.quiet);
  cells.forEach((_, slot) =>
    write(sheet, String(slot + 1), inSlot(head, slot), inks.quiet, { align: 'centre' }),
  );
  if (hasCounts) write(sheet, 'Has', inCounts(head), inks.quiet, { align: 'centre' });

  for (const symbol of symbolsOf(view.rules)) {
    const line = column.take(size * CELL_HEIGHT);
    const lead = { ...line, width: cellWidth };
    const picture = { ...line, x: rightOf(lead), width: size * cellWidth };
    const hasCursor = isAt(cursor, symbol);
    if (hasCursor) write(sheet, '▸', lead, inks.bright);
    else if (needsDigit(skin, symbol)) write(sheet, digitOf(symbol), lead, inks.quiet);
    placeSymbol(sheet, symbol, picture, hasCursor);
    if (hasCounts) paintCount(sheet, notes, symbol, inCounts(line));
    cells.forEach((states, slot) =>
      paintCell(
        sheet,
        notes,
        { symbol, slot, state: states[symbol - 1] ?? 'open' },
        inSlot(line, slot),
      ),
    );
    if (view.review || view.hint) continue;
    sheet.link({ ...line, width: headingWidth }, { kind: 'symbol', symbol });
    cells.forEach((_, slot) => sheet.link(inSlot(line, slot), { kind: 'note', symbol, slot }));
  }
}
