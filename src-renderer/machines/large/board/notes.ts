// The grid of notes: a line for each symbol, and a column for each slot. Only the board's size shapes it.
import { digitOf, symbolsOf } from '../../../../src-shared/engine/code';
import type { NoteState } from '../../../../src-shared/play/note-grid';
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { isAt, type NotePlace } from '../../../model/notes-view';
import { CELL_HEIGHT, indented, lineAt } from '../area';
import type { Column } from '../column';
import { drawing } from '../drawings';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { needsDigit } from './palette';
import { paintSlotNames } from './slot-names';

/** In cells: a line's symbol, and room for how many of it a tool has counted. */
const HEAD_CELLS = 3;
const MOST_PITCH = 3;

export const notesHeight = ({ rules }: BoardView): number => (1 + rules.symbols) * CELL_HEIGHT;

/** What stands behind a cell that has the cursor, is spoken of, or is only supposed. */
function highlightOf({ notes, lights }: BoardView, symbol: number, slot: number): Ink | null {
  const isHere = (place: NotePlace | null): boolean => isAt(place, symbol, slot);
  if (isHere(notes.cursor)) return 'bright';
  if (lights.notes.some((place) => isHere(place) || isAt(place, symbol))) return 'accent';
  return notes.supposed?.some(isHere) ? 'alert' : null;
}

/** An open cell holds a small piece, a struck one a cross, and a certain one a piece with a tick. */
function paintCell(
  sheet: Sheet,
  symbol: number,
  state: NoteState,
  area: Rect,
  highlight: Ink | null,
): void {
  const { skin } = sheet;
  const last = indented(area, area.width - skin.cellWidth);
  const face = { ...area, width: Math.max(skin.cellWidth, area.width - skin.cellWidth) };
  const hasPiece = state === 'open' || (state === 'certain' && face.width < area.width);
  if (highlight) sheet.fill(area, highlight);
  if (state === 'struck') {
    const paint = sheet.paintOf(highlight ? 'ground' : 'struck');
    sheet.place([{ sprite: drawing('cross'), paint }], face, 'drawing', 'struck');
  }
  if (hasPiece) {
    const art = face.width > skin.cellWidth ? skin.chip(symbol) : skin.token(symbol);
    const sign = { ...(art.at(-1) ?? art[0]), paint: sheet.paintOf('ground') };
    sheet.place(highlight ? [sign] : art, face, 'drawing', state);
  }
  if (state !== 'certain') return;
  if (!highlight) sheet.fill(last, 'bright');
  sheet.place(
    [{ sprite: drawing('tick'), paint: sheet.paintOf('ground') }],
    last,
    'drawing',
    'tick',
  );
}

function paintLineHead(sheet: Sheet, { notes }: BoardView, symbol: number, head: Rect): void {
  const { skin } = sheet;
  const cell = (column: number): Rect => ({
    ...head,
    x: head.x + column * skin.cellWidth,
    width: skin.cellWidth,
  });
  const count = notes.counts[symbol - 1];
  // A count takes the cells after the symbol, so the key's digit stands before the panel.
  if (needsDigit(skin, symbol)) sheet.writeCentred(digitOf(symbol), cell(-1), 'plain');
  sheet.place(skin.token(symbol), cell(0));
  const after = indented(head, skin.cellWidth + 2);
  if (isAt(notes.cursor, symbol)) {
    sheet.fill(indented(head, skin.cellWidth), 'bright');
    if (!count) sheet.draw(drawing('point-left'), after, 'ground');
  }
  if (count) sheet.write(`x${count}`, after, isAt(notes.cursor, symbol) ? 'ground' : 'good');
}

export function paintNotes(sheet: Sheet, view: BoardView, column: Column): void {
  const { cellWidth } = sheet.skin;
  const { cells, cursor } = view.notes;
  const grid = column.take(notesHeight(view));
  const headWidth = HEAD_CELLS * cellWidth;
  const pitch =
    Math.min(MOST_PITCH, Math.floor((grid.width - headWidth) / cellWidth / cells.length)) *
    cellWidth;
  const inSlot = (line: Rect, slot: number): Rect => ({
    ...line,
    x: line.x + headWidth + slot * pitch,
    width: pitch,
  });

  paintSlotNames(
    sheet,
    cells.map((_, slot) => inSlot(lineAt(grid, 0), slot)),
    (slot) => (cursor?.slot === slot || view.lights.slots.includes(slot) ? 'accent' : 'quiet'),
  );
  for (const symbol of symbolsOf(view.rules)) {
    const line = lineAt(grid, symbol * CELL_HEIGHT);
    const head = { ...line, width: headWidth };
    paintLineHead(sheet, view, symbol, head);
    cells.forEach((states, slot) => {
      const state = states[symbol - 1] ?? 'open';
      paintCell(sheet, symbol, state, inSlot(line, slot), highlightOf(view, symbol, slot));
    });
    if (view.isOnShow || view.hint) continue;
    sheet.link(head, { kind: 'symbol', symbol });
    cells.forEach((_, slot) => sheet.link(inSlot(line, slot), { kind: 'note', symbol, slot }));
  }
}
