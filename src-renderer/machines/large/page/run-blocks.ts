// The line of safes, large figures, and the table of high scores.
import { range, sum } from '../../../../src-shared/numbers';
import type { ToolId } from '../../../../src-shared/run-ids';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, lineAt } from '../area';
import type { BlockPainter } from '../column';
import { drawing } from '../drawings';
import { widthOf } from '../lettering';
import type { Align, Sheet } from '../sheet';
import type { Ink } from '../skin';

/** One of `count` parts of a line, side by side and each of whole cells. */
export function partOf({ skin }: Sheet, line: Rect, index: number, count: number): Rect {
  const width = Math.floor(line.width / skin.cellWidth / count) * skin.cellWidth;
  return { ...line, x: line.x + index * width, width };
}

export const paintFigures: BlockPainter<'figures'> = (sheet, column, { figures }) => {
  const line = column.take(3 * CELL_HEIGHT);
  const room = partOf(sheet, line, 0, figures.length).width - 4;
  const isRoomy = figures.every(([, value]) => widthOf(sheet.skin, value, 'large') <= room);
  figures.forEach(([name, value], index) => {
    const place = partOf(sheet, line, index, figures.length);
    sheet.writeCentred(name.toUpperCase(), lineAt(place, 0), 'quiet');
    sheet.writeCentred(value, lineAt(place, CELL_HEIGHT, 2), 'heading', isRoomy ? 'large' : 'tall');
  });
};

interface ScoreColumn {
  /** In cells. */
  readonly width: number;
  readonly align: Align;
}

/** A place, a name and a score. The heads after those share the rest of the line. */
const FIRST_COLUMNS: readonly ScoreColumn[] = [
  { width: 3, align: 'right' },
  { width: 5, align: 'left' },
  { width: 5, align: 'right' },
];
const TALL_PLACES = 3;

/** A cell is left blank after the place and after the score. */
function scorePlaces({ skin }: Sheet, line: Rect, count: number): (Rect & { align: Align })[] {
  const rest = line.width / skin.cellWidth - sum(FIRST_COLUMNS.map(({ width }) => width)) - 2;
  const shared = Math.floor(rest / Math.max(1, count - FIRST_COLUMNS.length));
  let { x } = line;
  return range(count).map((index) => {
    const { width, align } = FIRST_COLUMNS[index] ?? { width: shared, align: 'centre' };
    const place = { ...line, x, width: width * skin.cellWidth, align };
    x += place.width + (align === 'right' ? skin.cellWidth : 0);
    return place;
  });
}

function paintSmallKit(sheet: Sheet, kit: readonly ToolId[], area: Rect, ink: Ink): void {
  const width = sheet.skin.cellWidth + 2;
  const left = area.x + ((area.width - kit.length * width) >> 1);
  kit.forEach((tool, index) =>
    sheet.draw(drawing(`small-${tool}`), { ...area, x: left + index * width, width }, ink),
  );
}

/** The best three are tall, and each line has a colour of its own. */
export const paintScores: BlockPainter<'scores'> = (sheet, column, { head, lines }) => {
  const { rainbow } = sheet.skin;
  function writeLine(
    cells: readonly string[],
    line: Rect,
    ink: Ink,
    kit?: readonly ToolId[],
  ): void {
    const size = line.height > CELL_HEIGHT ? 'tall' : 'small';
    scorePlaces(sheet, line, head.length).forEach((place, index) => {
      if (kit && index === head.length - 1) paintSmallKit(sheet, kit, place, ink);
      else sheet.write(cells[index] ?? (index === 1 ? '---' : '-'), place, ink, size, place.align);
    });
  }

  writeLine(head.with(0, ''), column.take(CELL_HEIGHT), 'plain');
  lines.forEach(({ cells, kit, isNew }, index) => {
    const line = column.take((index < TALL_PLACES ? 2 : 1) * CELL_HEIGHT);
    const ink = cells.length > 1 ? (rainbow[index % rainbow.length] ?? []) : 'quiet';
    if (isNew) sheet.fill(line, ink);
    writeLine(cells, line, isNew ? 'ground' : ink, kit);
  });
};
