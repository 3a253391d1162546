// The words, tables and charts of a page.
import { sum } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { hasSymbols } from '../../../model/text';
import type { Block } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, inset, inWholeCells, lineAt, nextCellTop, rightOf } from '../area';
import { paintCrowd } from '../board/suspects';
import { Column, paintCodes, type BlockPainter } from '../column';
import { dottedLine } from '../decor';
import { columnWidths, sizeToFit, widest } from '../lettering';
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

  bars.forEach(({ label, from = 0, length, value }, index) => {
    const line = column.take(2 * CELL_HEIGHT);
    const track = inset({ ...line, x: line.x + labels, width: line.width - labels - values }, 0, 2);
    const ink = skin.rainbow[index % skin.rainbow.length] ?? 'good';
    const x = track.x + Math.floor(from * track.width);
    sheet.write(label, line, ink);
    dottedLine(sheet, track, sheet.paintOf(ink));
    sheet.fill({ ...track, x, width: Math.max(1, Math.floor(length * track.width)) }, ink);
    sheet.writeRight(value, line, ink);
  });
};

/** White, with a perforated stub at each end. */
function paintTicket(sheet: Sheet, typed: string, area: Rect): void {
  const ink = sheet.plate(area, { tone: 'quiet' });
  const face = inset(area, sheet.skin.cellWidth, 0);
  for (let y = area.y + 3; y < bottomOf(area) - 3; y += 4)
    for (const x of [face.x - 3, rightOf(face) + 1]) sheet.fill({ x, y, width: 1, height: 2 }, ink);
  const size = sizeToFit(sheet.skin, typed, face.width, ['huge', 'large', 'tall']);
  sheet.writeCentred(typed, face, ink, size);
}

const paintText: BlockPainter<'text'> = (
  sheet,
  column,
  { text, tone = 'plain', isTall, typed },
) => {
  if (typed) paintTicket(sheet, typed, column.take(5 * CELL_HEIGHT));
  else if (isTall) sheet.write(text, column.take(2 * CELL_HEIGHT), tone, 'tall');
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

/** Returns the y below the last block. */
function paintWith(sheet: Sheet, blocks: readonly Block[], area: Rect, leading: number): number {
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

/** Of a block that is shown even if some of its words are cut short. */
export const heightOfHead = ({ skin }: Sheet, head: Block, area: Rect): number =>
  paintWith(new Sheet(skin), [head], area, SPACED) - area.y;

/** Uses wider line spacing if the blocks still fit. Returns the y below the last block. */
export function paintBlocks(sheet: Sheet, blocks: readonly Block[], area: Rect): number {
  const isRoomy = heightOfBlocks(sheet, blocks, area) < Infinity;
  return paintWith(sheet, blocks, area, isRoomy ? SPACED : CELL_HEIGHT);
}
