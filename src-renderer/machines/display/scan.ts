// Both machines show rows of character cells inside a border, so both are drawn here.
import {
  enclose,
  type Framebuffer,
  type Glyph,
  type Rect,
  type Rgb,
  type Size,
} from '../../model/framebuffer';

export interface ScannedCell {
  readonly glyph: Glyph;
  readonly ink: Rgb;
  readonly paper: Rgb;
}

export interface ScannedRow {
  /** In pixels from the top of the paper. */
  readonly top: number;
  readonly cellSize: Size;
  readonly cells: readonly ScannedCell[];
}

/** A picture as the beam meets it, with the machine's own rules of colour already applied. */
export interface Scan {
  /** The border's colour on each line of the raster. */
  readonly border: readonly Rgb[];
  readonly rows: readonly ScannedRow[];
}

/** Glyphs are compared by identity: a font gives the same one each time. */
const isSameCell = (cell: ScannedCell, old?: ScannedCell): boolean =>
  cell.glyph === old?.glyph && cell.ink === old.ink && cell.paper === old.paper;

const isSamePlace = (row: ScannedRow, old: ScannedRow): boolean =>
  row.top === old.top &&
  row.cellSize.width === old.cellSize.width &&
  row.cellSize.height === old.cellSize.height;

/** Fills every line from edge to edge, so all the cells must be drawn again afterwards. */
function drawBorder(target: Framebuffer, { border }: Scan): Rect {
  const { width, height } = target.raster;
  border.forEach((colour, y) => target.fill({ x: 0, y, width, height: 1 }, colour));
  return { x: 0, y: 0, width, height };
}

/** If the target holds `before`, only the cells that differ are drawn. Gives the area drawn, if any. */
export function drawScan(target: Framebuffer, scan: Scan, before?: Scan): Rect | undefined {
  const isSameBorder = before?.border.every((colour, y) => colour === scan.border[y]);
  const oldRows = before && isSameBorder ? before.rows : [];
  const origin = target.raster.paper;
  let drawn = isSameBorder ? undefined : drawBorder(target, scan);

  scan.rows.forEach((row, index) => {
    const oldRow = oldRows[index];
    const oldCells = oldRow && isSamePlace(row, oldRow) ? oldRow.cells : [];
    const { width, height } = row.cellSize;
    row.cells.forEach((cell, column) => {
      if (isSameCell(cell, oldCells[column])) return;
      const area = { x: origin.x + column * width, y: origin.y + row.top, width, height };
      target.fill(area, cell.paper);
      target.stamp(area, cell.glyph, cell.ink);
      drawn = enclose(drawn, area);
    });
  });
  return drawn;
}
