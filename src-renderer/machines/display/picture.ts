import type { Framebuffer, Glyph, Lines, Raster, Rect, Rgb, Size } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import { BLANK, loweredGlyph } from './font';

/** A part of the picture that can be clicked, in framebuffer pixels. */
export interface Hotspot extends Rect {
  readonly intent: Intent;
}

/** What a machine's video memory holds at one moment. */
export interface Picture {
  readonly raster: Raster;
  /** Later ones lie on top. */
  readonly hotspots: readonly Hotspot[];
  /** The lines that may differ from `before`. Without this method, the whole picture is drawn again. */
  linesUnlike?(before: Picture): Lines[];
  /** If `lines` is given, only those lines of `target` are sure to be right afterwards. */
  drawOn(target: Framebuffer, lines?: Lines): void;
}

export interface ScannedCell {
  readonly glyph: Glyph;
  readonly ink: Rgb;
  readonly paper: Rgb;
}

interface ScannedRow {
  /** In pixels from the top of the paper. */
  readonly top: number;
  readonly cellSize: Size;
  readonly cells: readonly ScannedCell[];
}

/** A picture whose colours have been turned from the machine's own numbers into RGB. */
export interface Scan {
  /** The border's colour on each line of the raster. */
  readonly border: readonly Rgb[];
  readonly rows: readonly ScannedRow[];
}

/** Whether an accent on the cell's top line would meet a tail, or the edge of its own paper. */
function isAccentBlocked({ glyph, paper }: ScannedCell, above: Omit<ScannedCell, 'ink'>): boolean {
  const [accent = 0] = glyph;
  const tail = above.glyph.at(-1) ?? 0;
  return above.paper !== paper || (tail & (accent | (accent << 1) | (accent >> 1))) !== 0;
}

/** Draws rows of character cells inside a border, for the Original boards and the start-up screens. */
export function drawScan(target: Framebuffer, { border, rows }: Scan): void {
  const { raster } = target;
  const origin = raster.paper;
  border.forEach((colour, y) => target.fill({ x: 0, y, width: raster.width, height: 1 }, colour));
  for (const [row, { top, cellSize, cells }] of rows.entries()) {
    const { width, height } = cellSize;
    const over = rows[row - 1];
    const borderAbove = { glyph: BLANK, paper: border[origin.y - 1] ?? 0 };
    cells.forEach((cell, column) => {
      const { ink, paper } = cell;
      const above = over?.cells[Math.floor((column * width) / over.cellSize.width)] ?? borderAbove;
      const glyph = isAccentBlocked(cell, above) ? loweredGlyph(cell.glyph) : cell.glyph;
      const area = { x: origin.x + column * width, y: origin.y + top, width, height };
      target.fill(area, paper);
      if (glyph !== BLANK) target.stamp(area, glyph, ink);
    });
  }
}
