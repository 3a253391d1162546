// The players' portraits on a page: alone, face to face, and over the scoreboard.
import type { Row } from '../../../../src-shared/engine/score';
import { marksOf } from '../../../../src-shared/play/purpose';
import type { Piece } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Face } from '../../../model/rival-view';
import type { Block, Side } from '../../../model/view';
import { CELL_HEIGHT, indented, inset, lineAt, rightOf, sliceOf } from '../area';
import type { Art, Layer } from '../art';
import type { BlockPainter, Column } from '../column';
import { linesOf, sizeToFit } from '../lettering';
import { paintBubble, paintPortrait, paintSpotlight } from '../portrait';
import type { PortraitSize } from '../poster/portraits';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { stretched } from '../sprite';
import { partOf } from './run-blocks';

/** These head a page, in the place of its picture. */
export const HEAD_BLOCKS: readonly Block['kind'][] = [
  'portrait',
  'secret',
  'face-off',
  'scoreboard',
];

const inkOf = ({ sitter }: Face): Ink => (sitter === 'first-player' ? 'accent' : 'good');

const enlarged = (art: Art, scale: number): Art => {
  const larger = ({ sprite, paint }: Layer): Layer => ({
    sprite: stretched(sprite, scale, scale),
    paint,
  });
  return [larger(art[0]), ...art.slice(1).map(larger)];
};

/** As high as `line`, and in its middle, with `after` cells to follow. Returns the rest of the line. */
function paintPieces(sheet: Sheet, pieces: readonly Piece[], line: Rect, after = 0): Rect {
  const { skin } = sheet;
  const pitch = line.height / CELL_HEIGHT;
  const margin = (line.width / skin.cellWidth - pieces.length * pitch - after) >> 1;
  const from = (slot: number): Rect => indented(line, (margin + slot * pitch) * skin.cellWidth);
  pieces.forEach((piece, slot) => {
    const area = { ...from(slot), width: pitch * skin.cellWidth };
    if (piece.kind === 'symbol')
      sheet.place(
        enlarged(skin.piece(piece.symbol, false), pitch / 2),
        area,
        'piece',
        String(piece.symbol),
      );
    else
      sheet.draw(
        sheet.trueToShape(piece.kind === 'hidden' ? 'cover' : 'socket', pitch > 2 ? 2 : 1),
        area,
        'cover',
      );
  });
  return from(pieces.length);
}

/** A face in the beams, and beside it a sign. Returns the sign, whose outermost cells hold its edge. */
function paintFaceAndSign(sheet: Sheet, column: Column, face: Face): Rect {
  const beside = paintSpotlight(sheet, face, column.take(8 * CELL_HEIGHT));
  const sign = inset(beside, 0, CELL_HEIGHT);
  sheet.fill(sign, 'ground');
  sheet.frame(inset(sign, 1), 'bright');
  return sign;
}

/** Its pieces are twice their size if there is room. */
export const paintSecret: BlockPainter<'secret'> = (sheet, column, { slots, face }) => {
  const sign = paintFaceAndSign(sheet, column, face);
  const rows = (4 * slots.length + 2) * sheet.skin.cellWidth <= sign.width ? 4 : 2;
  paintPieces(sheet, slots, lineAt(sign, (3 - rows / 2) * CELL_HEIGHT, rows));
};

/** Its pieces, and after them its marks. */
export function paintRow(sheet: Sheet, row: Row, line: Rect): void {
  const { skin } = sheet;
  const pieces = row.guess.map((symbol): Piece => ({ kind: 'symbol', symbol }));
  sheet.fill(line, [skin.ground]);
  const marks = paintPieces(sheet, pieces, line, pieces.length + 1);
  const cellAt = (place: number): Rect => ({
    ...indented(marks, (place + 1) * skin.cellWidth),
    width: skin.cellWidth,
  });
  const earned = marksOf(row);
  pieces.forEach((_, place) => {
    const mark = earned[place] ?? 'none';
    if (mark === 'none') sheet.writeCentred('·', cellAt(place), skin.inks.bright);
    else sheet.place([skin.mark(mark, skin.cellWidth)], cellAt(place));
  });
}

export const paintPortraitBlock: BlockPainter<'portrait'> = (
  sheet,
  column,
  { face, name, line, row },
) => {
  const inside = inset(paintFaceAndSign(sheet, column, face), sheet.skin.cellWidth, CELL_HEIGHT);
  const ink = inkOf(face);
  if (!line) {
    sheet.writeCentred(
      name,
      inside,
      ink,
      sizeToFit(sheet.skin, name, inside.width, ['huge', 'large']),
    );
    return;
  }
  const top = lineAt(inside, 0, 2);
  if (row) paintRow(sheet, row, top);
  else sheet.writeCentred(name.toUpperCase(), top, ink, 'large');
  paintBubble(sheet, line, lineAt(inside, top.height + 2, 2), 'left');
};

/** At the outer edge of its half of `area`. Returns the rest of that half. */
function paintCorner(sheet: Sheet, face: Face, seat: number, size: PortraitSize, area: Rect): Rect {
  const half = partOf(sheet, area, seat, 2);
  const width = size * sheet.skin.cellWidth;
  paintPortrait(sheet, face, size, { x: seat === 0 ? half.x : rightOf(half) - width, y: half.y });
  return seat === 0 ? indented(half, width) : { ...half, width: half.width - width };
}

export const paintFaceOff: BlockPainter<'face-off'> = (
  sheet,
  column,
  { faces, figures, isCompact },
) => {
  const { skin } = sheet;
  const size = isCompact ? 6 : 8;
  const area = column.take(size * CELL_HEIGHT);
  faces.forEach((face, seat) => {
    const room = inset(paintCorner(sheet, face, seat, size, area), 2, 0);
    const [name = '', value = ''] = figures[seat] ?? [];
    linesOf(skin, name, room.width).forEach((line, at) =>
      sheet.writeCentred(line, lineAt(room, 3 + at * (CELL_HEIGHT + 1)), inkOf(face)),
    );
    const place = sliceOf(room, room.y + (isCompact ? 2 : 3) * CELL_HEIGHT);
    const sizes = isCompact ? (['large', 'tall'] as const) : (['huge', 'large', 'tall'] as const);
    sheet.writeCentred(value, place, inkOf(face), sizeToFit(skin, value, room.width, sizes));
  });
};

const MOST_ROUNDS = 5;

function paintRounds(sheet: Sheet, { costs, face }: Side, area: Rect): void {
  const pitch = Math.floor(area.width / MOST_ROUNDS);
  const left = area.x + ((area.width - costs.length * pitch) >> 1);
  costs.forEach((cost, round) => {
    const box = inset({ ...area, x: left + round * pitch, width: pitch }, 1, 0);
    if (cost === null) sheet.frame(box, inkOf(face));
    else sheet.slab(box, inkOf(face));
    sheet.writeCentred(String(cost ?? '-'), box, cost === null ? inkOf(face) : 'ground', 'tall');
  });
}

/** The player who is ahead has a filled total. */
export const paintScoreboard: BlockPainter<'scoreboard'> = (sheet, column, { sides, line }) => {
  const top = column.take(8 * CELL_HEIGHT);
  if (!line) column.skip(CELL_HEIGHT);
  else paintBubble(sheet, line, column.take(2 * CELL_HEIGHT), 'above-right');
  const rounds = column.take(3 * CELL_HEIGHT);
  sides.forEach((side, seat) => {
    const ink = inkOf(side.face);
    const room = inset(paintCorner(sheet, side.face, seat, 8, top), 2, 0);
    const total = lineAt(room, 3 * CELL_HEIGHT - 2, 5);
    sheet.writeCentred(
      side.name,
      lineAt(room, 3, 2),
      ink,
      sizeToFit(sheet.skin, side.name, room.width, ['large', 'tall']),
    );
    if (side.isAhead) sheet.slab(total, ink);
    else sheet.frame(total, ink);
    sheet.writeCentred(String(side.total), total, side.isAhead ? 'ground' : ink, 'huge');
    const boxes = partOf(sheet, rounds, seat, sides.length);
    paintRounds(sheet, side, inset(boxes, 2, 2));
  });
};
