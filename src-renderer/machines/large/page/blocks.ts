// The words, tables and charts of a page.
import { sum } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { hasSymbols } from '../../../model/text';
import type { Block } from '../../../model/view';
import {
  bottomOf,
  CELL_HEIGHT,
  indented,
  inWholeCells,
  lineAt,
  nextCellTop,
  rightOf,
} from '../area';
import { Column, paintCodes, type BlockPainter } from '../column';
import { columnWidths, widest } from '../lettering';
import { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { paintChart } from './chart';
import { paintComparedGuesses } from './compared-guesses';
import { paintBanner, paintScoreboard } from './duel-blocks';
import { paintLockExample } from './lock-example';
import { paintFigures, paintScores } from './run-blocks';

/** A line for each of `count` things, all taken from the column at once. */
function linesFor(column: Column, count: number, isOnCells: boolean): (index: number) => Rect {
  const leading = isOnCells ? nextCellTop(column.leading) : column.leading;
  const all = column.take((count - 1) * leading + CELL_HEIGHT);
  return (index) => lineAt(all, index * leading);
}

const paintTable: BlockPainter<'table'> = (sheet, column, { head, rows }) => {
  const { skin } = sheet;
  const all = head ? [head, ...rows] : rows;
  const [, ...valueWidths] = columnWidths(skin, all).map((width) => inWholeCells(skin, width));

  function paintLine(cells: readonly string[], line: Rect, nameInk: Ink, valueInk: Ink): void {
    const [name = '', ...values] = cells;
    let x = rightOf(line) - sum(valueWidths);
    sheet.writeWithLeader(name, { ...line, width: x - line.x }, nameInk);
    values.forEach((value, index) => {
      const width = valueWidths[index] ?? 0;
      const align = hasSymbols(value) ? 'left' : 'right';
      sheet.write(value, { ...line, x, width }, valueInk, 'small', align);
      x += width;
    });
  }

  if (head) paintLine(head, column.take(CELL_HEIGHT), 'quiet', 'quiet');
  const lineOf = linesFor(column, rows.length, rows.flat().some(hasSymbols));
  rows.forEach((row, index) => paintLine(row, lineOf(index), 'plain', 'accent'));
};

const paintBars: BlockPainter<'bars'> = (sheet, column, { caption, bars }) => {
  const { skin } = sheet;
  const widthFor = (texts: readonly string[]): number => {
    const width = widest(skin, texts);
    return width && inWholeCells(skin, width + 3);
  };
  const labels = widthFor(bars.map(({ label }) => label));
  const values = widthFor(bars.map(({ value }) => value));
  column.say(caption, 'quiet');
  const lineOf = linesFor(column, bars.length, false);

  bars.forEach(({ label, length, value }, index) => {
    const line = lineOf(index);
    const room = line.width - labels - values;
    const x = line.x + labels;
    const width = Math.max(1, Math.ceil(length * room));
    sheet.writeRight(label, { ...line, width: labels - 3 }, 'plain');
    sheet.fill({ x, y: line.y + 1, width, height: 6 }, 'good');
    sheet.writeRight(value, { ...line, x: x + room, width: values }, 'accent');
  });
};

const paintText: BlockPainter<'text'> = (_, column, { text, tone = 'plain' }) =>
  tone === 'alert' ? column.warn(text) : column.say(text, tone);

const PAINTERS: { readonly [Kind in Block['kind']]: BlockPainter<Kind> } = {
  text: paintText,
  table: paintTable,
  lock: paintLockExample,
  bars: paintBars,
  chart: paintChart,
  piles: paintComparedGuesses,
  figures: paintFigures,
  scores: paintScores,
  scoreboard: paintScoreboard,
  banner: paintBanner,
  codes: (sheet, column, { codes }) => paintCodes(sheet, column, codes),
};

const painterOf = <Kind extends Block['kind']>(kind: Kind): BlockPainter<Kind> => PAINTERS[kind];

/** Returns the y below the last block. A table followed by a bar chart is drawn beside it. */
function paintWith(sheet: Sheet, blocks: readonly Block[], area: Rect, leading: number): number {
  const [first, second] = blocks;
  if (first?.kind === 'table' && second?.kind === 'bars') {
    const left = { ...area, width: inWholeCells(sheet.skin, area.width * 0.56) };
    const right = indented(area, left.width + sheet.skin.cellWidth);
    return Math.max(
      paintWith(sheet, [first], left, leading + 4),
      paintWith(sheet, [second], right, leading - 1),
    );
  }
  const column = new Column(sheet, area, Math.max(CELL_HEIGHT, leading));
  for (const block of blocks) {
    if (block.kind === 'text' && !block.text) continue;
    painterOf(block.kind)(sheet, column, block);
    if (leading > CELL_HEIGHT) column.skip(4);
  }
  return column.rest.y;
}

/** Uses wider line spacing if the blocks still fit. Returns the y below the last block. */
export function paintBlocks(sheet: Sheet, blocks: readonly Block[], area: Rect): number {
  const SPACED = 10;
  const trial = new Sheet(sheet.skin);
  const fitsSpaced =
    paintWith(trial, blocks, area, SPACED) <= bottomOf(area) && trial.leftOut.length === 0;
  return paintWith(sheet, blocks, area, fitsSpaced ? SPACED : CELL_HEIGHT);
}
