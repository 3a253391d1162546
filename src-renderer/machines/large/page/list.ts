// A page's items, one under another. They are all in one ink, so that they need not keep to rows of cells.
import { range, sum, wrap } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import { hasSymbols } from '../../../model/text';
import type { ItemView, PageView } from '../../../model/view';
import { CELL_HEIGHT, inset, rightOf } from '../area';
import { buttonFace } from '../button';
import { widest, widthOf, write, writeWithLeader } from '../lettering';
import type { Sheet } from '../sheet';
import type { Paint, Skin } from '../skin';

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

function paintMeter(sheet: Sheet, level: number, index: number, line: Rect, paint: Paint): void {
  const right = rightOf(line) - 7 * sheet.skin.cellWidth;
  for (const step of range(METER_STEPS)) {
    const height = step < Math.round(level * METER_STEPS) ? 6 : 1;
    const x = right - (METER_STEPS - step) * METER_PITCH;
    sheet.fill({ x, y: line.y + ((line.height + 6) >> 1) - height, width: 3, height }, paint);
    sheet.link(
      { ...line, x, width: METER_PITCH },
      { kind: 'meter', index, share: (step + 1) / METER_STEPS },
    );
  }
}

function paintValue(sheet: Sheet, item: ItemView, index: number, line: Rect, paint: Paint): void {
  const { skin } = sheet;
  const width = valueWidth(skin, item);
  const area = { ...line, x: rightOf(line) - width, width };
  write(sheet, item.value ?? '', area, paint, { align: item.adjustable ? 'centre' : 'left' });
  if (item.level !== undefined) paintMeter(sheet, item.level, index, line, paint);
  if (!item.adjustable) return;

  const arrow = (sign: string, step: 1 | -1, x: number): void => {
    const target = { ...line, x, width: skin.cellWidth + PADDING };
    write(sheet, sign, target, paint, { align: 'centre' });
    sheet.link(target, { kind: 'adjust', index, step });
  };
  arrow('◂', -1, area.x);
  arrow('▸', 1, rightOf(area) - skin.cellWidth - PADDING);
}

function paintItem(
  sheet: Sheet,
  item: ItemView,
  index: number,
  isSelected: boolean,
  line: Rect,
): void {
  const { skin } = sheet;
  const intent: Intent = { kind: 'choose', index };
  const isOutlined = line.height >= OUTLINED_FROM && !hasSymbols(item.label);
  if (isOutlined) buttonFace(sheet, inset(line, 0, 1), skin.inks.button, isSelected, intent);
  else if (isSelected) sheet.fill(line, skin.inks.button);
  sheet.link(line, intent);

  const paint = isSelected ? [skin.ground] : skin.inks.button;
  const indent = hasSymbols(item.label) ? skin.cellWidth : PADDING;
  const taken = item.value ? valueWidth(skin, item) + PADDING : 0;
  const label = { ...line, x: line.x + indent, width: line.width - indent - taken };
  const hasDots = item.value && !isOutlined && !isSelected && item.level === undefined;
  (hasDots ? writeWithLeader : write)(sheet, item.label, label, paint);
  if (item.value) paintValue(sheet, item, index, line, paint);
}

type CellWriter = (cells: readonly string[], line: Rect, paint: Paint) => void;

/** Each column is as wide as its widest cell, and the room left over is shared out between them. */
function cellWriter(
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

/** Table rows under column headings, then ordinary items. All must fit: the screen itself splits them into pages. */
export function paintTableList(
  sheet: Sheet,
  { items, selected, heads = [] }: PageView,
  area: Rect,
): void {
  const pitch = Math.min(10, Math.floor((area.height - CELL_HEIGHT - PADDING) / items.length));
  const { inks, ground } = sheet.skin;
  const writeCells = cellWriter(sheet, heads, items);
  writeCells(heads, inset({ ...area, height: CELL_HEIGHT }, PADDING, 0), inks.accent);
  items.forEach((item, index) => {
    const isSelected = index === selected;
    const gap = item.cells ? 0 : PADDING;
    const line = { ...area, y: area.y + CELL_HEIGHT + index * pitch + gap, height: pitch };
    if (!item.cells) {
      paintItem(sheet, item, index, isSelected, line);
      return;
    }
    if (isSelected) sheet.fill(line, inks.button);
    writeCells(item.cells, inset(line, PADDING, 0), isSelected ? [ground] : inks.button);
    sheet.link(line, { kind: 'choose', index });
  });
}

/** The least height that a list needs, in pixels. */
export const roomForList = (items: readonly ItemView[]): number =>
  Math.min(items.length, 6) * CELL_HEIGHT;

/** `first` is the index of the first of `items` on the page. */
export function paintList(
  sheet: Sheet,
  items: readonly ItemView[],
  selected: number,
  area: Rect,
  first = 0,
): void {
  const isOnCells = items.some(({ label }) => hasSymbols(label));
  const pitches = PITCHES.filter((pitch) =>
    isOnCells ? pitch % CELL_HEIGHT === 0 : pitch > CELL_HEIGHT || items.length < PAGED.fromItems,
  );
  const fitting = pitches.find((pitch) => pitch * items.length <= area.height);
  const pitch = fitting ?? (isOnCells || area.height < 4 * PAGED.pitch ? CELL_HEIGHT : PAGED.pitch);
  const perPage = fitting ? items.length : Math.max(1, Math.floor(area.height / pitch) - 1);
  const page = Math.floor(Math.max(0, selected - first) / perPage);
  const lineAt = (place: number): Rect => ({ ...area, y: area.y + place * pitch, height: pitch });

  items.slice(page * perPage, (page + 1) * perPage).forEach((item, place) => {
    const index = first + page * perPage + place;
    paintItem(sheet, item, index, index === selected, lineAt(place));
  });
  if (fitting) return;
  const pages = Math.ceil(items.length / perPage);
  const moreLine = lineAt(perPage);
  write(
    sheet,
    `${page + 1 < pages ? '↓ more' : '↑ more'} (${page + 1} of ${pages})`,
    inset(moreLine, PADDING, 0),
    sheet.skin.inks.button,
  );
  sheet.link(moreLine, { kind: 'select', index: first + wrap(page + 1, pages) * perPage });
}
