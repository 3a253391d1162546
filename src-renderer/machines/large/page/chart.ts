import { range } from '../../../../src-shared/numbers';
import type { Point, Rect } from '../../../model/framebuffer';
import { bottomOf, CELL_HEIGHT, indented, inset } from '../area';
import type { BlockPainter } from '../column';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';

/** In cells. */
const ROWS = 7;
const AXIS_COLUMNS = 3;
const TOP_VALUE = 100;
/** The scale starts at a multiple of this, under the least value. */
const SCALE_STEP = 20;
const DOT_PITCH = 4;

function joinUp(sheet: Sheet, from: Point, to: Point, ink: Ink): void {
  const yAt = (x: number): number =>
    Math.round(from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x));
  for (let x = from.x; x < to.x; x++) {
    const [here, next] = [yAt(x), yAt(x + 1)];
    const height = Math.max(1, Math.abs(next - here));
    sheet.fill({ x, y: Math.min(here, next + 1), width: 1, height }, ink);
  }
}

/** The line and the dotted grid share cells, so on the Spectrum they must be one colour. */
export const paintChart: BlockPainter<'chart'> = (sheet, column, { caption, values }) => {
  const { cellWidth } = sheet.skin;
  column.say(caption, 'quiet');
  const area = column.take(ROWS * CELL_HEIGHT);
  const axisWidth = AXIS_COLUMNS * cellWidth;
  const plot: Rect = inset(indented(area, axisWidth), 2, 5);
  const least = Math.min(TOP_VALUE - SCALE_STEP, ...values.filter((value) => value !== null));
  const floor = Math.floor(least / SCALE_STEP) * SCALE_STEP;
  const yOf = (value: number): number =>
    bottomOf(plot) - Math.round((plot.height * (value - floor)) / (TOP_VALUE - floor));

  for (const value of [floor, (floor + TOP_VALUE) / 2, TOP_VALUE]) {
    const y = yOf(value);
    const label = { x: area.x, y: y - 4, width: axisWidth - 2, height: CELL_HEIGHT };
    sheet.writeRight(String(value), label, 'quiet');
    for (const dot of range(Math.ceil(plot.width / DOT_PITCH)))
      sheet.fill({ x: plot.x + dot * DOT_PITCH, y, width: 1, height: 1 }, 'good');
  }
  const points = values.map((value, index) =>
    value === null
      ? null
      : { x: plot.x + Math.round((plot.width * (index + 0.5)) / values.length), y: yOf(value) },
  );
  points.forEach((point, index) => {
    const before = points[index - 1];
    if (point && before) joinUp(sheet, before, point, 'good');
    if (point) sheet.fill({ x: point.x - 1, y: point.y - 1, width: 3, height: 3 }, 'good');
  });
};
