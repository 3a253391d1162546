// The grid of notes: a line for each symbol, and a column for each slot.
import { digitOf, symbolsOf } from '../../../../src-shared/engine/code';
import { ROWS_IN_SIGHT, type BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { isAt, type NotePlace } from '../../../model/notes-view';
import { CELL_HEIGHT, indented, inset, rightOf } from '../area';
import type { Column } from '../column';
import { drawing } from '../drawings';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink, Skin } from '../skin';
import { placeSymbol } from './pieces';

/** Whether there is room for whole pieces, two cells high. Otherwise symbols are one cell. */
export function isRoomy({ rules, rows, rowCount, gauge, safe }: BoardView): boolean {
  // A board with a gauge has as many rows as that allows, but seldom needs the button that scrolls them.
  const rowsToShow = gauge ? rows.length + 1 : rowCount;
  return !safe && rules.pegs <= 4 && rules.symbols <= 6 && rowsToShow <= ROWS_IN_SIGHT;
}

/** Whether a symbol needs the digit that types it written beside it. */
export const needsDigit = ({ characters }: Skin, symbol: number): boolean =>
  characters[symbol - 1] !== digitOf(symbol);

const COUNT_CELLS = 3;

/** In cells: how high a line of the grid is. */
export type NoteSize = 1 | 2;

/** A pad's prompts and how the game stands do not both fit under whole pieces. */
export const noteSizeOf = (view: BoardView): NoteSize =>
  isRoomy(view) && !(view.hasPad && view.standing.length > 0) ? 2 : 1;

export const notesHeight = ({ rules }: BoardView, size: NoteSize): number =>
  (1 + size * rules.symbols) * CELL_HEIGHT;

function paintCell(sheet: Sheet, view: BoardView, symbol: number, slot: number, area: Rect): void {
  const { skin } = sheet;
  const { notes, lights } = view;
  const state = notes.cells[slot]?.[symbol - 1];
  const isHere = (place: NotePlace | null): boolean => isAt(place, symbol, slot);
  const hasCursor = isHere(notes.cursor);
  const struckInk = hasCursor ? 'bright' : 'struck';
  const ownInk = state === 'struck' ? struckInk : skin.inkOf(symbol);
  let ink: Ink = notes.supposed?.some(isHere) ? 'alert' : ownInk;
  if (hasCursor) sheet.frame(area, ink);
  if (lights.notes.some((place) => isHere(place) || isAt(place, symbol))) {
    sheet.fill(area, 'accent');
    ink = 'ground';
  } else if (state === 'certain') {
    const face = inset(
      area,
      area.width > skin.cellWidth ? 3 : 0,
      area.height > CELL_HEIGHT ? 2 : 0,
    );
    sheet.slab(face, ink);
    ink = 'ground';
  }
  if (state === 'struck') sheet.draw(drawing('cross'), area, ink);
  else sheet.writeCentred(skin.characters.charAt(symbol - 1), area, ink);
}

export function paintNotes(sheet: Sheet, view: BoardView, column: Column, size: NoteSize): void {
  const { skin } = sheet;
  const { cellWidth } = skin;
  const { notes } = view;
  const { cells, cursor } = notes;
  const hasCounts = notes.counts.some(Boolean);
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
  const inCounts = (line: Rect): Rect => indented(line, line.width - countWidth);

  // The title may run up to the first slot's number.
  const title = { ...head, width: headingWidth + (pitch >> 1) - 4 };
  if (widthOf(skin, 'Notes') <= title.width) sheet.write('Notes', title, 'quiet');
  cells.forEach((_, slot) => sheet.writeCentred(String(slot + 1), inSlot(head, slot), 'quiet'));

  for (const symbol of symbolsOf(view.rules)) {
    const line = column.take(size * CELL_HEIGHT);
    const lead = { ...line, width: cellWidth };
    const picture = { ...line, x: rightOf(lead), width: size * cellWidth };
    const hasCursor = isAt(cursor, symbol);
    if (hasCursor) sheet.write('▸', lead, 'bright');
    else if (needsDigit(skin, symbol)) sheet.write(digitOf(symbol), lead, 'quiet');
    placeSymbol(sheet, symbol, picture, hasCursor);
    const count = notes.counts[symbol - 1];
    if (count) sheet.writeCentred(`x${count}`, inCounts(line), 'good');
    cells.forEach((_, slot) => paintCell(sheet, view, symbol, slot, inSlot(line, slot)));
    if (view.isOnShow || view.hint) continue;
    sheet.link({ ...line, width: headingWidth }, { kind: 'symbol', symbol });
    cells.forEach((_, slot) => sheet.link(inSlot(line, slot), { kind: 'note', symbol, slot }));
  }
}
