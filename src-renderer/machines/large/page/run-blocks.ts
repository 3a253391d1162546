// Large figures, side by side.
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, lineAt } from '../area';
import type { BlockPainter } from '../column';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';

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
