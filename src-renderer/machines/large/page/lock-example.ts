// A lock at work: a code and a few rows, which play themselves, beside the lock's rule.
import { range } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { say } from '../../../model/say';
import { CELL_HEIGHT, indented, lineAt, sliceOf } from '../area';
import { paintFib, paintMarks } from '../board/marks';
import { placePiece } from '../board/pieces';
import { markPlacesIn, MARGIN, MARKS_COLUMNS } from '../board/places';
import { Column, type BlockPainter } from '../column';

const ROW_HEIGHT = 2 * CELL_HEIGHT;

export const paintLockExample: BlockPainter<'lock'> = (sheet, column, block) => {
  const { emblem, rule, moral, code, slots, frames, frame = frames.length - 1 } = block;
  const { cellWidth } = sheet.skin;
  const whole = column.take(frames.length * ROW_HEIGHT);
  const slotAt = (row: number, slot: number): Rect => ({
    ...lineAt(whole, row * ROW_HEIGHT, 2),
    x: whole.x + 2 * slot * cellWidth,
    width: 2 * cellWidth,
  });
  const marksAt = (row: number): Rect =>
    indented({ ...slotAt(row, slots), width: MARKS_COLUMNS * cellWidth }, MARGIN);

  for (const slot of range(slots)) {
    const symbol = code?.[slot];
    if (symbol) placePiece(sheet, symbol, slotAt(0, slot));
    else sheet.draw(sheet.trueToShape(emblem), slotAt(0, slot), 'cover');
  }
  sheet.write(say.board.beside.code, marksAt(0), 'accent');
  frames[frame]?.forEach(({ row, truth, isRefused }, index) => {
    const places = markPlacesIn(marksAt(index + 1), slots);
    row.guess.forEach((symbol, slot) => placePiece(sheet, symbol, slotAt(index + 1, slot)));
    if (isRefused) sheet.write(`◂ ${say.home.freePlay.refused}`, places.marks, 'alert');
    else if (truth) paintFib(sheet, row, truth, places, slots);
    else paintMarks(sheet, row, places, { slots });
  });

  const side = indented(whole, (2 * slots + MARKS_COLUMNS) * cellWidth);
  const picture = { ...lineAt(side, 0, 2), x: side.x + MARGIN - 1, width: 2 * cellWidth };
  sheet.draw(sheet.trueToShape(emblem), picture, 'accent');
  const words = new Column(
    sheet,
    sliceOf(indented(side, 2 * cellWidth + MARGIN), side.y + MARGIN),
    CELL_HEIGHT + 1,
  );
  words.say(rule, 'accent');
  words.say(moral, 'plain');
};
