// The statistics: six large figures, over a column for each length of win.
import type { Rect } from '../../../model/framebuffer';
import type { Block } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, inset, lineAt, sliceOf } from '../area';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import { paintColumn, writeOver } from './columns';
import { writeFigure } from './figure-plate';

const TILES = { across: 3, down: 2, rows: 4 };
/** In cells: where each starts, and its width. The mean's words need the widest. */
const TILE_COLUMNS = [
  [0, 9],
  [9, 11],
  [20, 12],
] as const;

function paintTiles(sheet: Sheet, { rows }: Block & { kind: 'table' }, area: Rect): void {
  rows.forEach(([name = '', figure = ''], index) => {
    const down = Math.floor(index / TILES.across) * TILES.rows * CELL_HEIGHT;
    const [left, columns] = TILE_COLUMNS[index % TILES.across] ?? TILE_COLUMNS[0];
    const tile = { ...sheet.cells(left, 0, columns, TILES.rows), y: area.y + down };
    writeFigure(
      sheet,
      name,
      figure,
      tile,
      sheet.plate(tile, { tone: index % 2 ? 'quiet' : 'accent' }),
    );
  });
}

function paintColumns(sheet: Sheet, { caption, bars }: Block & { kind: 'bars' }, area: Rect): void {
  const pitch = Math.floor((area.width - 4) / bars.length);
  const plot = sliceOf(area, area.y + CELL_HEIGHT, bottomOf(area) - 3 * CELL_HEIGHT);
  bars.forEach(({ label, length, value }, index) => {
    const place = {
      ...plot,
      x: plot.x + ((area.width - bars.length * pitch) >> 1) + index * pitch,
      width: pitch,
    };
    const top = paintColumn(sheet, inset(place, 3, 0), Math.round(length * (plot.height - 1)));
    sheet.figures.push({ ...sliceOf(place, top), kind: 'drawing', name: 'column' });
    // A count of five figures is too wide for its column, and is left to its height.
    if (length > 0 && widthOf(sheet.skin, value) < pitch) writeOver(sheet, value, place, top);
    sheet.writeCentred(label, lineAt(place, place.height), 'plain');
  });
  sheet.writeCentred(caption, lineAt(area, plot.height + 2 * CELL_HEIGHT + 2), 'quiet');
}

export function paintStatistics(sheet: Sheet, blocks: readonly Block[], area: Rect): void {
  const below = sliceOf(area, area.y + TILES.down * TILES.rows * CELL_HEIGHT);
  for (const block of blocks) {
    if (block.kind === 'table') paintTiles(sheet, block, area);
    if (block.kind === 'bars') paintColumns(sheet, block, below);
  }
}
