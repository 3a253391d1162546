// A page whose items are the rows of a table, with its other items side by side beneath.
import { sum } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import {
  bottomOf,
  CELL_HEIGHT,
  centreOf,
  indented,
  inset,
  inWholeCells,
  lineAt,
  nextCellTop,
  sliceOf,
} from '../area';
import { itemPlate, itemsOf, type PageItem } from '../button';
import { pictureOf, SAFE_CELLS } from '../heist/pictures';
import { columnWidths, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { BODY } from './frame';
import { ICON_COLUMNS, paintIcon } from './icons';
import { paintValue, PLATE_HEIGHT } from './list';

/** In pixels. */
const PADDING = 4;

type CellWriter = (cells: readonly string[], line: Rect, ink: Ink) => void;

const widthsOf = ({ skin }: Sheet, { heads = [], items }: PageView): number[] =>
  columnWidths(skin, [heads, ...items.map(({ cells = [] }) => cells)]);

const tableWidth = (sheet: Sheet, view: PageView): number =>
  sum(widthsOf(sheet, view).map((width) => width + PADDING)) + PADDING;

/** The selected row's safe, if there is room for it, with the page's margins. Gives the room for the table. */
function paintSafeBeside(sheet: Sheet, view: PageView, area: Rect): Rect {
  const { skin } = sheet;
  const { safe } = view.items[view.selected] ?? {};
  const shown = safe ?? view.items.findLast((item) => item.safe)?.safe;
  const whole = inset(area, -skin.cellWidth, 0);
  const picture = sheet.cells(0, 0, 2 * SAFE_CELLS, 2 * SAFE_CELLS);
  if (
    !shown ||
    picture.height + 2 * PLATE_HEIGHT > area.height ||
    tableWidth(sheet, view) + picture.width > whole.width
  )
    return area;
  sheet.colours = skin;
  sheet.fill(whole, 'ground');
  const y = nextCellTop(centreOf(area, picture).y) - CELL_HEIGHT;
  sheet.place(pictureOf(skin, shown, 2), { ...picture, y }, 'drawing', shown);
  return indented(whole, picture.width);
}

/** Each column is as wide as its widest cell, and the room left over is shared out between them. */
function cellWriter(sheet: Sheet, view: PageView): CellWriter {
  const widths = widthsOf(sheet, view);
  return (cells, whole, ink) => {
    const line = inset(whole, PADDING, 0);
    const gap = Math.floor((line.width - sum(widths)) / (widths.length - 1));
    cells.forEach((cell, index) => {
      const x = line.x + sum(widths.slice(0, index)) + index * gap;
      sheet.write(cell, { ...line, x, width: widths[index] ?? 0 }, ink);
    });
  };
}

/** In pixels, with a plate for each row. In less room the rows share one. */
export function tableHeight({ items }: PageView): number {
  const rows = items.filter(({ cells }) => cells).length;
  return CELL_HEIGHT + (rows + Number(items.length > rows)) * PLATE_HEIGHT;
}

function paintPlates(sheet: Sheet, rows: readonly PageItem[], area: Rect, write: CellWriter): void {
  const emblems = [...new Set(rows.map(({ emblem }) => emblem))];
  for (const row of rows) {
    const line = lineAt(area, row.index * PLATE_HEIGHT, 2);
    write(row.cells ?? [], line, itemPlate(sheet, row, line));
    if (row.emblem) paintIcon(sheet, row, line, emblems.indexOf(row.emblem));
  }
}

/** In one ink, so that they need not keep to rows of cells. */
function paintLines(sheet: Sheet, rows: readonly PageItem[], area: Rect, write: CellWriter): void {
  const { inks, ground } = sheet.skin;
  const pitch = Math.floor(area.height / rows.length);
  const top = area.y + ((area.height - pitch * rows.length) >> 1);
  sheet.fill(area, [ground]);
  for (const row of rows) {
    const line = { ...area, y: top + row.index * pitch, height: pitch };
    if (row.isSelected) sheet.fill(line, inks.accent);
    write(row.cells ?? [], line, row.isSelected ? [ground] : inks.accent);
    sheet.link(line, row.intent);
  }
}

/** Each is as wide as its words, and the last has the rest. A picker shows only its value, and a value that does not fit is left out. */
export function paintSideBySide(sheet: Sheet, items: readonly PageItem[], area: Rect): void {
  const { skin } = sheet;
  let rest = area;
  for (const item of items) {
    const { label, value = '', adjustable } = item;
    const needed = adjustable ? widthOf(skin, value) + 2 * skin.cellWidth : widthOf(skin, label);
    const width = inWholeCells(skin, needed + 3 * PADDING);
    const plate = item === items.at(-1) ? rest : { ...rest, width };
    const ink = itemPlate(sheet, item, plate);
    if (!adjustable) sheet.write(label, inset(plate, PADDING, 0), ink);
    if (adjustable || widthOf(skin, `${label}   ${value}`) + 2 * PADDING <= plate.width)
      paintValue(sheet, item, inset(plate, 1, 0), ink);
    rest = indented(rest, width);
  }
}

/** All must fit: the screen itself splits its rows into pages. */
export function paintTableList(sheet: Sheet, view: PageView, area: Rect): void {
  const items = itemsOf(view);
  const [rows, others] = [items.filter(({ cells }) => cells), items.filter(({ cells }) => !cells)];
  const foot = bottomOf(area) - (others.length > 0 ? PLATE_HEIGHT : 0);
  const room = paintSafeBeside(sheet, view, area);
  const besideEmblems = indented(room, ICON_COLUMNS * sheet.skin.cellWidth);
  const hasEmblems =
    rows.some(({ emblem }) => emblem) && tableWidth(sheet, view) <= besideEmblems.width;
  const table = hasEmblems ? besideEmblems : room;
  const write = cellWriter(sheet, view);
  // The heads stand a pixel clear of the first plate, unless the page's title or a black ground ends just over them.
  const isRaised = room === area && area.y > BODY.top * CELL_HEIGHT;
  write(view.heads ?? [], lineAt(table, isRaised ? -1 : 0), 'quiet');
  const paintRows = area.height < tableHeight(view) ? paintLines : paintPlates;
  const shown = hasEmblems ? rows : rows.map((row) => ({ ...row, emblem: undefined }));
  paintRows(sheet, shown, sliceOf(table, area.y + CELL_HEIGHT, foot), write);
  paintSideBySide(sheet, others, sliceOf(area, foot));
}
