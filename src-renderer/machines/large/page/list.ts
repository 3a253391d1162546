// A page's items, one under another. They are all in one ink, so that they need not keep to rows of cells.
import { range, sum, wrap } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { hasSymbols } from '../../../model/text';
import type { ItemView, PageView } from '../../../model/view';
import { CELL_HEIGHT, indented, inset, lineAt, rightOf } from '../area';
import { buttonFace, itemsOf, type PageItem } from '../button';
import { columnWidths, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink, Skin } from '../skin';

/** From one item to the next, in pixels. The first that lets them all fit is taken. */
const PITCHES = [16, 14, 12, 10, 8];
/** A list of at least `fromItems` that does not fit is split into pages, at this pitch. */
const PAGED = { pitch: 12, fromItems: 8 };
/** From this pitch up, each item is outlined as a button. */
const OUTLINED_FROM = 14;
const PADDING = 4;
const METER_STEPS = 10;
const METER_PITCH = 5;

const valueWidth = (skin: Skin, { value = '', adjustable }: ItemView): number =>
  widthOf(skin, value) + (adjustable ? 2 * (skin.cellWidth + PADDING) : PADDING);

function paintMeter(sheet: Sheet, level: number, index: number, line: Rect, ink: Ink): void {
  const right = rightOf(line) - 7 * sheet.skin.cellWidth;
  for (const step of range(METER_STEPS)) {
    const height = step < Math.round(level * METER_STEPS) ? 6 : 1;
    const x = right - (METER_STEPS - step) * METER_PITCH;
    sheet.fill({ x, y: line.y + ((line.height + 6) >> 1) - height, width: 3, height }, ink);
    const share = (step + 1) / METER_STEPS;
    sheet.link({ ...line, x, width: METER_PITCH }, { kind: 'meter', index, share });
  }
}

export function paintValue(sheet: Sheet, item: PageItem, line: Rect, ink: Ink): void {
  const { skin } = sheet;
  const width = valueWidth(skin, item);
  const area = indented(line, line.width - width);
  sheet.write(item.value ?? '', area, ink, 'small', item.adjustable ? 'centre' : 'left');
  if (item.level !== undefined) paintMeter(sheet, item.level, item.index, line, ink);
  if (!item.adjustable) return;

  const arrow = (sign: string, step: 1 | -1, x: number): void => {
    const target = { ...line, x, width: skin.cellWidth + PADDING };
    sheet.writeCentred(sign, target, ink);
    sheet.link(target, { kind: 'adjust', index: item.index, step });
  };
  arrow('◂', -1, area.x);
  arrow('▸', 1, rightOf(area) - skin.cellWidth - PADDING);
}

function paintItem(sheet: Sheet, item: PageItem, line: Rect): void {
  const { skin } = sheet;
  const { isSelected, intent } = item;
  const isOutlined = line.height >= OUTLINED_FROM && !hasSymbols(item.label);
  if (isOutlined) buttonFace(sheet, item, inset(line, 0, 1), 'button');
  else if (isSelected) sheet.fill(line, 'button');
  sheet.link(line, intent);

  const ink = isSelected ? 'ground' : 'button';
  const indent = hasSymbols(item.label) ? skin.cellWidth : PADDING;
  const taken = item.value ? valueWidth(skin, item) + PADDING : 0;
  const label = { ...line, x: line.x + indent, width: line.width - indent - taken };
  const hasDots = item.value && !isOutlined && !isSelected && item.level === undefined;
  if (hasDots) sheet.writeWithLeader(item.label, label, ink);
  else sheet.write(item.label, label, ink);
  if (item.value) paintValue(sheet, item, line, ink);
}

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
      paintItem(sheet, item, line);
      continue;
    }
    if (item.isSelected) sheet.fill(line, 'button');
    writeCells(item.cells, inset(line, PADDING, 0), item.isSelected ? 'ground' : 'button');
    sheet.link(line, item.intent);
  }
}

/** The least height that a list needs, in pixels. */
export const roomForList = (items: readonly ItemView[]): number =>
  Math.min(items.length, 6) * CELL_HEIGHT;

export function paintList(sheet: Sheet, items: readonly PageItem[], area: Rect): void {
  const isOnCells = items.some(({ label }) => hasSymbols(label));
  const pitches = PITCHES.filter((pitch) =>
    isOnCells ? pitch % CELL_HEIGHT === 0 : pitch > CELL_HEIGHT || items.length < PAGED.fromItems,
  );
  const fitting = pitches.find((pitch) => pitch * items.length <= area.height);
  const pitch = fitting ?? (isOnCells || area.height < 4 * PAGED.pitch ? CELL_HEIGHT : PAGED.pitch);
  const perPage = fitting ? items.length : Math.max(1, Math.floor(area.height / pitch) - 1);
  const selected = items.findIndex(({ isSelected }) => isSelected);
  const page = Math.floor(Math.max(0, selected) / perPage);
  const lineOf = (place: number): Rect => ({ ...area, y: area.y + place * pitch, height: pitch });

  const shown = items.slice(page * perPage, (page + 1) * perPage);
  shown.forEach((item, place) => paintItem(sheet, item, lineOf(place)));
  if (fitting) return;
  const pages = Math.ceil(items.length / perPage);
  const more = `${page + 1 < pages ? '↓ more' : '↑ more'} (${page + 1} of ${pages})`;
  const index = (items[0]?.index ?? 0) + wrap(page + 1, pages) * perPage;
  sheet.write(more, inset(lineOf(perPage), PADDING, 0), 'button');
  sheet.link(lineOf(perPage), { kind: 'select', index });
}
