import { CELL_HEIGHT } from './area';
import type { Column } from './column';
import { widest, write } from './lettering';
import type { Sheet } from './sheet';

/** Codes side by side, with a blank line between one line of them and the next. */
export function paintCodes(sheet: Sheet, column: Column, codes: readonly string[]): void {
  const pitch = widest(sheet.skin, codes) + sheet.skin.cellWidth;
  const across = Math.floor((column.rest.width + sheet.skin.cellWidth) / pitch);
  const all = column.take((2 * Math.ceil(codes.length / across) - 1) * CELL_HEIGHT);
  codes.forEach((code, index) => {
    const at = {
      x: all.x + (index % across) * pitch,
      y: all.y + Math.floor(index / across) * 2 * CELL_HEIGHT,
    };
    write(sheet, code, { ...at, width: pitch, height: CELL_HEIGHT }, sheet.skin.inks.plain);
  });
}
