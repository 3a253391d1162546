// Upright bars, like the lights of a graphic equaliser.
import { range } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { bottomOf, CELL_HEIGHT, nextCellTop, sliceOf } from '../area';
import type { Paint } from '../art';
import type { Sheet } from '../sheet';

const BANDS = 4;

/** The colour goes by the row of cells, so columns of any width can share a cell on the Spectrum. */
export function bandAt({ skin: { rainbow } }: Sheet, plot: Rect, y: number): Paint {
  const band = Math.floor(
    (Math.floor((y - plot.y) / CELL_HEIGHT) * CELL_HEIGHT * BANDS) / plot.height,
  );
  return rainbow[band % rainbow.length] ?? [];
}

/** `plot` is of whole rows of cells, and the column is `height` pixels of it. Returns its top. */
export function paintColumn(sheet: Sheet, plot: Rect, height: number): number {
  const top = bottomOf(plot) - Math.max(2, height);
  for (const row of range(plot.height / CELL_HEIGHT)) {
    const y = plot.y + row * CELL_HEIGHT;
    const lamp = sliceOf(plot, Math.max(top, y), y + CELL_HEIGHT - 1);
    if (lamp.height > 0) sheet.fill(lamp, bandAt(sheet, plot, y));
  }
  return top;
}

/** In the row of cells over the column whose top is at `top`. */
export function writeOver(sheet: Sheet, words: string, line: Rect, top: number): void {
  const y = nextCellTop(top + 1) - 2 * CELL_HEIGHT;
  sheet.writeCentred(words, { ...line, y, height: CELL_HEIGHT }, 'bright');
}
