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
import { paintCrowd } from '../board/suspects';
import { Column, paintCodes, type BlockPainter } from '../column';
import { columnWidths, widest } from '../lettering';
import { paintScores } from '../records/podium';
import { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { paintChart } from './chart';
import { paintComparedGuesses } from './compared-guesses';
import { paintFaceOff, paintPortraitBlock, paintScoreboard, paintSecret } from './duel-blocks';
import { paintLockExample } from './lock-example';
import { paintFigures } from './run-blocks';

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

const paintText: BlockPainter<'text'> = (sheet, column, { text, tone = 'plain', isTall }) => {
  if (isTall) sheet.write(text, column.take(2 * CELL_HEIGHT), tone, 'tall');
  else if (tone === 'alert') column.warn(text);
  else column.say(text, tone);
};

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
  portrait: paintPortraitBlock,
  'face-off': paintFaceOff,
  secret: paintSecret,
  crowd: (sheet, column, { count }) => paintCrowd(sheet, count, column.take(10 * CELL_HEIGHT)),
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
    if (leading > CELL_HEIGHT && column.rest.y > area.y) column.skip(4);
    painterOf(block.kind)(sheet, column, block);
  }
  return column.rest.y;
}

const SPACED = 10;

/** In pixels, as whole rows of cells. Infinite if the blocks do not fit `area`. */
export function heightOfBlocks(
  { skin, colours }: Sheet,
  blocks: readonly Block[],
  area: Rect,
  leading = SPACED,
): number {
  const trial = Object.assign(new Sheet(skin), { colours });
  const bottom = paintWith(trial, blocks, area, leading);
  return bottom <= bottomOf(area) && trial.leftOut.length === 0 ? bottom - area.y : Infinity;
}

/** Uses wider line spacing if the blocks still fit. Returns the y below the last block. */
export function paintBlocks(sheet: Sheet, blocks: readonly Block[], area: Rect): number {
  const isRoomy = heightOfBlocks(sheet, blocks, area) < Infinity;
  return paintWith(sheet, blocks, area, isRoomy ? SPACED : CELL_HEIGHT);
}
