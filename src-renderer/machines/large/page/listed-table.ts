import { sum } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { ItemView } from '../../../model/view';
import { widest, write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Paint } from '../skin';

export type CellWriter = (cells: readonly string[], line: Rect, paint: Paint) => void;

/** Each column is as wide as its widest cell, and the room left over is shared out between them. */
export function cellWriter(
  sheet: Sheet,
  heads: readonly string[],
  items: readonly ItemView[],
): CellWriter {
  const lines = [heads, ...items.map(({ cells = [] }) => cells)];
  const widths = heads.map((_, index) =>
    widest(
      sheet.skin,
      lines.map((cells) => cells[index] ?? ''),
    ),
  );
  return (cells, line, paint) => {
    const gap = Math.floor((line.width - sum(widths)) / (widths.length - 1));
    cells.forEach((cell, index) => {
      const x = line.x + sum(widths.slice(0, index)) + index * gap;
      write(sheet, cell, { ...line, x, width: widths[index] ?? 0 }, paint);
    });
  };
}
