// A page's items, one under another.
import { range } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { hasSymbols } from '../../../model/text';
import type { ItemView } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, indented, inset, rightOf } from '../area';
import type { PageItem } from '../button';
import { drawing } from '../drawings';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink, Skin } from '../skin';
import { paintRow } from './duel-blocks';
import { ICON_COLUMNS, iconOf, paintIcon } from './icons';

/** In pixels. */
export const PLATE_HEIGHT = 2 * CELL_HEIGHT;
const PADDING = 4;
const METER_STEPS = 10;
const METER_PITCH = 5;

/** In cells, from the left of its plate to an item's row of pieces. */
const ROW_INDENT = 9;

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

function paintWords(sheet: Sheet, item: PageItem, line: Rect, ink: Ink): void {
  const { skin } = sheet;
  const indent = hasSymbols(item.label) ? skin.cellWidth : PADDING;
  const taken = item.value ? valueWidth(skin, item) + PADDING : 0;
  sheet.link(line, item.intent);
  sheet.write(item.label, { ...line, x: line.x + indent, width: line.width - indent - taken }, ink);
  if (item.row) paintRow(sheet, item.row, indented(line, ROW_INDENT * skin.cellWidth));
  else if (item.value) paintValue(sheet, item, line, ink);
}

/** In one ink, so that it need not keep to rows of cells. */
function paintLine(sheet: Sheet, item: PageItem, line: Rect): void {
  if (item.isSelected) sheet.fill(line, 'accent');
  paintWords(sheet, item, line, item.isSelected ? 'ground' : 'accent');
}

/** Where there is no room for plates. All the items must fit. */
export function paintLines(sheet: Sheet, items: readonly PageItem[], area: Rect): void {
  const pitch = Math.min(PLATE_HEIGHT, Math.floor(area.height / items.length));
  items.forEach((item, place) =>
    paintLine(sheet, item, { ...area, y: area.y + place * pitch, height: pitch }),
  );
}

/** Arrows in the margin lead to the items above and below those in sight, and a bar shows where these are. */
function paintScrollBar(sheet: Sheet, area: Rect, first: number, shown: number, all: number): void {
  const bar = { ...area, x: rightOf(area), width: sheet.skin.cellWidth };
  const track = inset(bar, 3, PLATE_HEIGHT);
  const yOf = (index: number): number => track.y + Math.round((track.height * index) / all);
  sheet.fill({ ...track, y: yOf(first), height: yOf(first + shown) - yOf(first) }, 'bright');
  const ends = [
    { name: 'up', index: first - 1, y: bar.y },
    { name: 'down', index: first + shown, y: bottomOf(bar) - PLATE_HEIGHT },
  ] as const;
  for (const { name, index, y } of ends.filter((end) => end.index >= 0 && end.index < all)) {
    const arrow = { ...bar, y, height: PLATE_HEIGHT };
    sheet.draw(drawing(name), arrow, 'bright');
    sheet.link(arrow, { kind: 'select', index });
  }
}

/** A list that is too long shows the part with the selected item, or else its last. A wide one has icons, if most of its items do. */
export function paintList(sheet: Sheet, items: readonly PageItem[], area: Rect): void {
  const room = Math.max(1, Math.floor(area.height / PLATE_HEIGHT));
  const selected = items.find(({ isSelected }) => isSelected) ?? items.at(-1);
  const partStart = Math.floor((selected ? items.indexOf(selected) : 0) / room) * room;
  const shown = items.slice(partStart, partStart + room);
  const isWide = area.width > sheet.raster.paper.width * 0.75;
  const hasIcons = isWide && 2 * items.filter(iconOf).length > items.length;
  const plates = indented(area, hasIcons ? ICON_COLUMNS * sheet.skin.cellWidth : 0);
  shown.forEach((item, place) => {
    const line = { ...plates, y: area.y + place * PLATE_HEIGHT, height: PLATE_HEIGHT };
    paintWords(sheet, item, line, sheet.plate(line, item));
    if (hasIcons) paintIcon(sheet, item, line);
  });
  if (items.length > room) paintScrollBar(sheet, area, partStart, shown.length, items.length);
}
