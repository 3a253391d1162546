// Rectangles of pixels, and the grid of character cells.
import type { Point, Rect, Size } from '../../model/framebuffer';

export const CELL_HEIGHT = 8;

export const bottomOf = ({ y, height }: Rect): number => y + height;

export const rightOf = ({ x, width }: Rect): number => x + width;

export const inset = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x + across,
  y: y + down,
  width: width - 2 * across,
  height: height - 2 * down,
});

/** Without so many pixels on its left. */
export function indented({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y, width: width - by, height };
}

/** As wide as `area`, from one height on the sheet down to another. */
export function sliceOf(area: Rect, top: number, bottom = bottomOf(area)): Rect {
  return { x: area.x, y: top, width: area.width, height: bottom - top };
}

/** As wide as `area`, and `count` lines of text high, starting `down` pixels under its top. */
export function lineAt({ x, y, width }: Rect, down: number, count = 1): Rect {
  return { x, y: y + down, width, height: count * CELL_HEIGHT };
}

/** Where something of this size lies in the middle of `area`. */
export const centreOf = (area: Rect, { width, height }: Size): Point => ({
  x: area.x + ((area.width - width) >> 1),
  y: area.y + ((area.height - height) >> 1),
});

/** The first edge of a row of cells at or below `y`. Two inks may not share one of the Spectrum's cells. */
export const nextCellTop = (y: number): number => Math.ceil(y / CELL_HEIGHT) * CELL_HEIGHT;

/** Rounds a width up to whole cells, since the Spectrum's ink can change only at a cell's edge. */
export const inWholeCells = (
  { cellWidth }: { readonly cellWidth: number },
  width: number,
): number => Math.ceil(width / cellWidth) * cellWidth;
