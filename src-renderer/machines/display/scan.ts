// Draws rows of character cells inside a border, for each machine's Original board and start-up screen.
import type { Framebuffer, Glyph, Rgb, Size } from '../../model/framebuffer';
import { BLANK } from './font';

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

/** A picture whose colours have been turned from the machine's own numbers into RGB. */
export interface Scan {
  /** The border's colour on each line of the raster. */
  readonly border: readonly Rgb[];
  readonly rows: readonly ScannedRow[];
}

export function drawScan(target: Framebuffer, { border, rows }: Scan): void {
  const { raster } = target;
  const origin = raster.paper;
  border.forEach((colour, y) => target.fill({ x: 0, y, width: raster.width, height: 1 }, colour));
  for (const { top, cellSize, cells } of rows) {
    const { width, height } = cellSize;
    cells.forEach(({ glyph, ink, paper }, column) => {
      const area = { x: origin.x + column * width, y: origin.y + top, width, height };
      target.fill(area, paper);
      if (glyph !== BLANK) target.stamp(area, glyph, ink);
    });
  }
}
