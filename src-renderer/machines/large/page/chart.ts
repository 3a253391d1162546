// A column for each value, on a scale from 0 to 100.
import { range } from '../../../../src-shared/numbers';
import { bottomOf, CELL_HEIGHT, indented, lineAt } from '../area';
import type { BlockPainter } from '../column';
import { bandAt, paintColumn } from '../records/columns';

/** In cells. */
const ROWS = 9;
const AXIS_COLUMNS = 3;
const TOP_VALUE = 100;
/** In pixels. */
const DOT_PITCH = 4;
const WIDEST_PITCH = 24;

export const paintChart: BlockPainter<'chart'> = (sheet, column, { caption, values }) => {
  const axisWidth = AXIS_COLUMNS * sheet.skin.cellWidth;
  const area = column.take(ROWS * CELL_HEIGHT);
  const plot = indented(area, axisWidth);
  const heightOf = (value: number): number => Math.round(((plot.height - 4) * value) / TOP_VALUE);
  for (const value of [TOP_VALUE, TOP_VALUE / 2, 0]) {
    const y = bottomOf(plot) - Math.max(2, heightOf(value));
    const label = lineAt(area, Math.min(y - 4 - area.y, area.height - CELL_HEIGHT));
    sheet.writeRight(String(value), { ...label, width: axisWidth - 3 }, 'quiet');
    for (const dot of range(Math.ceil(plot.width / DOT_PITCH)))
      sheet.fill({ x: plot.x + dot * DOT_PITCH, y, width: 1, height: 1 }, bandAt(sheet, plot, y));
  }
  const pitch = Math.min(WIDEST_PITCH, Math.floor(plot.width / values.length));
  values.forEach((value, index) => {
    if (value !== null)
      paintColumn(sheet, { ...plot, x: plot.x + index * pitch, width: pitch - 2 }, heightOf(value));
  });
  sheet.figures.push({ ...plot, kind: 'drawing', name: 'chart' });
  sheet.writeRight(caption, column.take(CELL_HEIGHT), 'quiet');
};
