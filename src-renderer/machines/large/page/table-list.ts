// A page whose items are the rows of a table.
import { sum } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import { CELL_HEIGHT, inset, lineAt } from '../area';
import { itemsOf } from '../button';
import { columnWidths } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { paintLine } from './list';

const PADDING = 4;

type CellWriter = (cells: readonly string[], line: Rect, ink: Ink) => void;

/** Each column is as wide as its widest cell, and the room left over is shared out between them. */
function cellWriter(sheet: Sheet, { heads = [], items }: PageView): CellWriter {
  const widths = columnWidths(sheet.skin, [heads, ...items.map(({ cells = [] }) => cells)]);
  return (cells, line, ink) => {
    const gap = Math.floor((line.width - sum(widths)) / (widths.length - 1));
    cells.forEach((cell, index) => {
      const x = line.x + sum(widths.slice(0, index)) + index * gap;
      sheet.write(cell, { ...line, x, width: widths[index] ?? 0 }, ink);
    });
  };
}

/** Table rows under column headings, then ordinary items. All must fit: the screen itself splits them into pages. */
export function paintTableList(sheet: Sheet, view: PageView, area: Rect): void {
  const pitch = Math.min(10, Math.floor((area.height - CELL_HEIGHT - PADDING) / view.items.length));
  const writeCells = cellWriter(sheet, view);
  writeCells(view.heads ?? [], inset(lineAt(area, 0), PADDING, 0), 'accent');
  for (const item of itemsOf(view)) {
    const gap = item.cells ? 0 : PADDING;
    const line = { ...area, y: area.y + CELL_HEIGHT + item.index * pitch + gap, height: pitch };
    if (!item.cells) {
      paintLine(sheet, item, line);
      continue;
    }
    if (item.isSelected) sheet.fill(line, 'button');
    writeCells(item.cells, inset(line, PADDING, 0), item.isSelected ? 'ground' : 'button');
    sheet.link(line, item.intent);
  }
}
