// What can stand in a slot.
import type { Code } from '../../../../src-shared/engine/code';
import type { Mark } from '../../../../src-shared/play/purpose';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, centreOf, indented, lineAt } from '../area';
import type { Art, Layer } from '../art';
import type { DrawingName } from '../drawings';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { hasInk, spriteOf } from '../sprite';
import type { RowPlaces } from './places';

/** The art moved up within its own cells. Its last line, which is its ground, fills the room under it. */
export function raised(art: Art, rise: number): Art {
  if (rise === 0) return art;
  const [lowest, ...others] = art;
  const raise = ({ sprite, paint }: Layer): Layer => ({
    paint,
    sprite: spriteOf(sprite, (x, y) => hasInk(sprite, x, Math.min(y + rise, sprite.height - 1))),
  });
  return [raise(lowest), ...others.map(raise)];
}

export function placePiece(
  sheet: Sheet,
  symbol: number,
  slot: Rect,
  isInverse = false,
  rise = 0,
): void {
  sheet.place(raised(sheet.skin.piece(symbol, isInverse), rise), slot, 'piece', String(symbol));
}

export function placeCode(sheet: Sheet, code: Code, places: RowPlaces): void {
  code.forEach((symbol, slot) => placePiece(sheet, symbol, places.slot(slot)));
}

/** A whole piece where `area` is high enough for one, and otherwise the symbol's token. */
export function placeSymbol(sheet: Sheet, symbol: number, area: Rect, isInverse = false): void {
  if (area.height > CELL_HEIGHT) placePiece(sheet, symbol, area, isInverse);
  else sheet.place(sheet.skin.token(symbol), area);
}

export function placeMark(sheet: Sheet, mark: Mark, area: Rect, ink?: Ink): void {
  const room = area.height > CELL_HEIGHT ? area.width - 1 : Math.min(area.width - 1, CELL_HEIGHT);
  if (mark === 'none') {
    sheet.writeCentred('-', area, 'bright');
    return;
  }
  const { sprite, paint } = sheet.skin.mark(mark, room);
  sheet.place([{ sprite, paint: sheet.paintOf(ink ?? paint) }], area, 'drawing', mark);
}

function stampCell(sheet: Sheet, cell: Rect, name: DrawingName, ink: Ink, paper: Ink): void {
  const sprite = sheet.trueToShape(name);
  sheet.fill(cell, paper);
  sheet.stamp({ sprite, paint: sheet.paintOf(ink) }, centreOf(cell, sprite));
}

/** A small picture that hangs under a piece, clear of its sign. The lowest row has room only for a line. */
export function tag(
  sheet: Sheet,
  slot: Rect,
  symbol: number,
  name: 'pin' | 'turned',
  paper: Ink,
): void {
  const { skin, raster } = sheet;
  const half = name === 'pin' ? 0 : skin.cellWidth;
  const cell = { ...lineAt(slot, slot.height), x: slot.x + half, width: skin.cellWidth };
  if (cell.y < raster.paper.height) stampCell(sheet, cell, name, 'ground', paper);
  else if (name === 'pin') stampCell(sheet, lineAt(cell, -CELL_HEIGHT), name, 'ground', paper);
  else {
    const [{ paint }] = skin.piece(symbol, false);
    sheet.fill({ ...slot, y: cell.y - 1, width: slot.width - 2, height: 1 }, paint.slice(-1));
  }
}

/** A cross on a piece's lower right cell. */
export function crossOut(sheet: Sheet, slot: Rect): void {
  const cell = indented(lineAt(slot, CELL_HEIGHT), sheet.skin.cellWidth);
  stampCell(sheet, cell, 'bold-cross', 'alarm', 'onAlarm');
}
