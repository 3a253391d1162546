// The line of safes, large figures, and the table of high scores.
import { range } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { Block } from '../../../model/view';
import { CELL_HEIGHT, inset } from '../area';
import type { Column } from '../column';
import { placeDrawing, trueToShape } from '../drawings';
import { write, type TextStyle } from '../lettering';
import type { Sheet } from '../sheet';
import type { Paint } from '../skin';

/** One of `count` parts of a line, side by side and each of whole cells. */
export function partOf({ skin }: Sheet, line: Rect, index: number, count: number): Rect {
  const width = Math.floor(line.width / skin.cellWidth / count) * skin.cellWidth;
  return { ...line, x: line.x + index * width, width };
}

export function paintSafes(
  sheet: Sheet,
  column: Column,
  { count, cracked, next }: Block & { kind: 'safes' },
): void {
  const { inks, ground } = sheet.skin;
  const line = column.take(3 * CELL_HEIGHT);
  for (const index of range(count)) {
    const place = partOf(sheet, line, index, count);
    const isNext = index + 1 === next;
    const ink = index < cracked ? inks.good : inks.quiet;
    const paint = isNext ? [ground] : ink;
    if (isNext) sheet.slab(inset(place, 1, 0), inks.accent);
    const picture = trueToShape(sheet, index < cracked ? 'open-safe' : 'safe');
    placeDrawing(sheet, picture, { ...place, y: place.y + 1, height: picture.height }, paint);
    const label = { ...place, y: place.y + 2 * CELL_HEIGHT - 1, height: CELL_HEIGHT };
    write(sheet, String(index + 1), label, paint, { align: 'centre' });
  }
}

export function paintFigures(
  sheet: Sheet,
  column: Column,
  { figures }: Block & { kind: 'figures' },
): void {
  const { inks } = sheet.skin;
  const line = column.take(3 * CELL_HEIGHT);
  figures.forEach(([name, value], index) => {
    const place = partOf(sheet, line, index, figures.length);
    const under = { ...place, y: place.y + CELL_HEIGHT, height: 2 * CELL_HEIGHT };
    write(sheet, name.toUpperCase(), { ...place, height: CELL_HEIGHT }, inks.quiet, {
      align: 'centre',
    });
    write(sheet, value, under, inks.heading, { size: 'large', align: 'centre' });
  });
}

/** In cells, for a place, a name, a score, the safes and the seed. */
const SCORE_COLUMNS: readonly { left: number; width: number; align: TextStyle['align'] }[] = [
  { left: 0, width: 3, align: 'right' },
  { left: 4, width: 4, align: 'left' },
  { left: 8, width: 6, align: 'right' },
  { left: 15, width: 5, align: 'centre' },
  { left: 21, width: 9, align: 'left' },
];
const TALL_PLACES = 3;
const EMPTY_PLACE = ['---', '-', '-', '-'];

/** The best three are tall, and each line has a colour of its own. */
export function paintScores(
  sheet: Sheet,
  column: Column,
  { head, lines }: Block & { kind: 'scores' },
): void {
  const { inks, rainbow, ground, cellWidth } = sheet.skin;
  function writeLine(cells: readonly string[], line: Rect, paint: Paint): void {
    const size = line.height > CELL_HEIGHT ? 'tall' : 'small';
    SCORE_COLUMNS.forEach(({ left, width, align }, index) => {
      const place = { ...line, x: line.x + left * cellWidth, width: width * cellWidth };
      write(sheet, cells[index] ?? '', place, paint, { size, align });
    });
  }

  writeLine(head.with(0, ''), column.take(CELL_HEIGHT), inks.plain);
  lines.forEach(({ cells, isNew }, index) => {
    const line = column.take((index < TALL_PLACES ? 2 : 1) * CELL_HEIGHT);
    const isTaken = cells.length > 1;
    const ink = isTaken ? (rainbow[index % rainbow.length] ?? []) : inks.quiet;
    if (isNew) sheet.fill(line, ink);
    writeLine(isTaken ? cells : [...cells, ...EMPTY_PLACE], line, isNew ? [ground] : ink);
  });
}
