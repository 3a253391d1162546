// The words, tables and charts of a page.
import { sum } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { hasSymbols } from '../../../model/text';
import type { Block } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, inWholeCells, nextCellTop, rightOf } from '../area';
import { Column, paintCodes } from '../column';
import { widest, write, writeWithLeader } from '../lettering';
import { Sheet } from '../sheet';
import type { Paint } from '../skin';
import { paintChart } from './chart';
import { paintBanner, paintScoreboard } from './duel-blocks';
import { paintFigures, paintSafes, paintScores } from './run-blocks';

/** A line for each of `count` things, all taken from the column at once. */
function linesFor(column: Column, count: number, isOnCells: boolean): (index: number) => Rect {
  const leading = isOnCells ? nextCellTop(column.leading) : column.leading;
  const all = column.take((count - 1) * leading + CELL_HEIGHT);
  return (index) => ({ ...all, y: all.y + index * leading, height: CELL_HEIGHT });
}

function paintTable(sheet: Sheet, column: Column, { head, rows }: Block & { kind: 'table' }): void {
  const { skin } = sheet;
  const { inks } = skin;
  const all = head ? [head, ...rows] : rows;
  const [, ...valueWidths] = (all[0] ?? []).map((_, index) =>
    inWholeCells(
      skin,
      widest(
        skin,
        all.map((row) => row[index] ?? ''),
      ),
    ),
  );

  function paintLine(
    [name = '', ...values]: readonly string[],
    line: Rect,
    nameInk: Paint,
    valueInk: Paint,
  ): void {
    let x = rightOf(line) - sum(valueWidths);
    writeWithLeader(sheet, name, { ...line, width: x - line.x }, nameInk);
    values.forEach((value, index) => {
      const width = valueWidths[index] ?? 0;
      write(sheet, value, { ...line, x, width }, valueInk, {
        align: hasSymbols(value) ? 'left' : 'right',
      });
      x += width;
    });
  }

  if (head) paintLine(head, column.take(CELL_HEIGHT), inks.quiet, inks.quiet);
  const lineAt = linesFor(column, rows.length, rows.flat().some(hasSymbols));
  rows.forEach((row, index) => paintLine(row, lineAt(index), inks.plain, inks.accent));
}

function paintBars(
  sheet: Sheet,
  column: Column,
  { caption, bars }: Block & { kind: 'bars' },
): void {
  const { skin } = sheet;
  const { inks } = skin;
  const widthFor = (texts: readonly string[]): number => {
    const width = widest(skin, texts);
    return width && inWholeCells(skin, width + 3);
  };
  const labels = widthFor(bars.map(({ label }) => label));
  const values = widthFor(bars.map(({ value }) => value));
  column.say(caption, inks.quiet);
  const lineAt = linesFor(column, bars.length, false);

  bars.forEach(({ label, length, value }, index) => {
    const line = lineAt(index);
    const room = line.width - labels - values;
    const x = line.x + labels;
    write(sheet, label, { ...line, width: labels - 3 }, inks.plain, { align: 'right' });
    sheet.fill(
      { x, y: line.y + 1, width: Math.max(1, Math.ceil(length * room)), height: 6 },
      inks.good,
    );
    write(sheet, value, { ...line, x: x + room, width: values }, inks.accent, { align: 'right' });
  });
}

function paintBlock(sheet: Sheet, column: Column, block: Block): void {
  switch (block.kind) {
    case 'text':
      if (block.tone === 'alert') column.warn(block.text);
      else column.say(block.text, sheet.skin.inks[block.tone ?? 'plain']);
      break;
    case 'table':
      paintTable(sheet, column, block);
      break;
    case 'bars':
      paintBars(sheet, column, block);
      break;
    case 'chart':
      paintChart(sheet, column, block);
      break;
    case 'safes':
      paintSafes(sheet, column, block);
      break;
    case 'figures':
      paintFigures(sheet, column, block);
      break;
    case 'scores':
      paintScores(sheet, column, block);
      break;
    case 'scoreboard':
      paintScoreboard(sheet, column, block);
      break;
    case 'banner':
      paintBanner(sheet, column, block);
      break;
    case 'codes':
      paintCodes(sheet, column, block.codes);
      break;
  }
}

/** Returns the y below the last block. A table followed by a bar chart is drawn beside it. */
function paintWith(sheet: Sheet, blocks: readonly Block[], area: Rect, leading: number): number {
  const [first, second] = blocks;
  if (first?.kind === 'table' && second?.kind === 'bars') {
    const left = { ...area, width: inWholeCells(sheet.skin, area.width * 0.56) };
    const x = rightOf(left) + sheet.skin.cellWidth;
    const right = { ...area, x, width: rightOf(area) - x };
    return Math.max(
      paintWith(sheet, [first], left, leading + 4),
      paintWith(sheet, [second], right, leading - 1),
    );
  }
  const column = new Column(sheet, area, Math.max(CELL_HEIGHT, leading));
  for (const block of blocks) {
    if (block.kind === 'text' && !block.text) continue;
    paintBlock(sheet, column, block);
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
