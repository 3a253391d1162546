// The line of safes, large figures, and the table of high scores.
import { range } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inset, lineAt } from '../area';
import type { BlockPainter } from '../column';
import type { Align, Sheet } from '../sheet';
import type { Ink } from '../skin';

/** One of `count` parts of a line, side by side and each of whole cells. */
export function partOf({ skin }: Sheet, line: Rect, index: number, count: number): Rect {
  const width = Math.floor(line.width / skin.cellWidth / count) * skin.cellWidth;
  return { ...line, x: line.x + index * width, width };
}

export const paintSafes: BlockPainter<'safes'> = (sheet, column, { count, cracked, next }) => {
  const line = column.take(3 * CELL_HEIGHT);
  for (const index of range(count)) {
    const place = partOf(sheet, line, index, count);
    const isNext = index + 1 === next;
    const usual = index < cracked ? 'good' : 'quiet';
    const ink = isNext ? 'ground' : usual;
    if (isNext) sheet.slab(inset(place, 1, 0), 'accent');
    const picture = sheet.trueToShape(index < cracked ? 'open-safe' : 'safe');
    sheet.draw(picture, { ...place, y: place.y + 1, height: picture.height }, ink);
    sheet.writeCentred(String(index + 1), lineAt(place, 2 * CELL_HEIGHT - 1), ink);
  }
};

export const paintFigures: BlockPainter<'figures'> = (sheet, column, { figures }) => {
  const line = column.take(3 * CELL_HEIGHT);
  figures.forEach(([name, value], index) => {
    const place = partOf(sheet, line, index, figures.length);
    sheet.writeCentred(name.toUpperCase(), lineAt(place, 0), 'quiet');
    sheet.writeCentred(value, lineAt(place, CELL_HEIGHT, 2), 'heading', 'large');
  });
};

/** In cells, for a place, a name, a score, the safes and the seed. */
const SCORE_COLUMNS: readonly { left: number; width: number; align: Align }[] = [
  { left: 0, width: 3, align: 'right' },
  { left: 4, width: 4, align: 'left' },
  { left: 8, width: 6, align: 'right' },
  { left: 15, width: 5, align: 'centre' },
  { left: 21, width: 9, align: 'left' },
];
const TALL_PLACES = 3;
const EMPTY_PLACE = ['---', '-', '-', '-'];

/** The best three are tall, and each line has a colour of its own. */
export const paintScores: BlockPainter<'scores'> = (sheet, column, { head, lines }) => {
  const { rainbow, cellWidth } = sheet.skin;
  function writeLine(cells: readonly string[], line: Rect, ink: Ink): void {
    const size = line.height > CELL_HEIGHT ? 'tall' : 'small';
    SCORE_COLUMNS.forEach(({ left, width, align }, index) => {
      const place = { ...line, x: line.x + left * cellWidth, width: width * cellWidth };
      sheet.write(cells[index] ?? '', place, ink, size, align);
    });
  }

  writeLine(head.with(0, ''), column.take(CELL_HEIGHT), 'plain');
  lines.forEach(({ cells, isNew }, index) => {
    const line = column.take((index < TALL_PLACES ? 2 : 1) * CELL_HEIGHT);
    const isTaken = cells.length > 1;
    const ink = isTaken ? (rainbow[index % rainbow.length] ?? []) : 'quiet';
    if (isNew) sheet.fill(line, ink);
    writeLine(isTaken ? cells : [...cells, ...EMPTY_PLACE], line, isNew ? 'ground' : ink);
  });
};
