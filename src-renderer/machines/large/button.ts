import { sum } from '../../../src-shared/numbers';
import type { ButtonView } from '../../model/board-view';
import type { Rect } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import type { ItemView, PageView, Tone } from '../../model/view';
import { inset, inWholeCells } from './area';
import { drawing, type DrawingName } from './drawings';
import { widthOf } from './lettering';
import type { Sheet } from './sheet';
import type { Ink, Skin } from './skin';

export interface Button {
  readonly label: string;
  readonly isSelected: boolean;
  readonly intent: Intent;
}

export function boardButton({ button, label, hasCursor }: ButtonView): Button {
  return { label, isSelected: hasCursor, intent: { kind: 'button', button } };
}

/** One of a page's items, with its place among them. */
export interface PageItem extends ItemView, Button {
  readonly index: number;
}

export const itemsOf = ({ items, selected }: PageView): PageItem[] =>
  items.map((item, index) => ({ ...item, ...choiceButton(item.label, index, selected), index }));

export function choiceButton(label: string, index: number, selected: number): Button {
  return { label, isSelected: index === selected, intent: { kind: 'choose', index } };
}

/** A plate, of whole cells, that can be clicked. Returns the ink for its words. */
export function itemPlate(sheet: Sheet, item: PageItem, area: Rect): Ink {
  sheet.link(area, item.intent);
  return sheet.plate(area, item);
}

export function paintPlateButton(sheet: Sheet, item: PageItem, area: Rect): void {
  sheet.writeCentred(item.label, inset(area, 2), itemPlate(sheet, item, area));
}

/** In pixels: an edge on each side, and the gap to the next plate. */
const PLATE_EDGES = 3;

/** The least width of a plate for these words, with `padding` pixels on each side inside its edge. */
export const widthForLabel = (skin: Skin, label: string, padding = 1): number =>
  inWholeCells(skin, widthOf(skin, label) + 2 * padding + PLATE_EDGES);

/** Places side by side that fill `line`, each of whole cells and at least as wide as its thing. */
export function sharedOut<Thing extends { readonly width: number }>(
  { cellWidth }: Skin,
  things: readonly Thing[],
  line: Rect,
): [Thing, Rect][] {
  const spare = (line.width - sum(things.map(({ width }) => width))) / cellWidth;
  let { x } = line;
  return things.map((thing, index) => {
    const width = thing.width + Math.ceil((spare - index) / things.length) * cellWidth;
    x += width;
    return [thing, { ...line, x: x - width, width }];
  });
}

/** A plate, of whole cells, with a label or a sign in its place. */
export function paintSolidButton(
  sheet: Sheet,
  { label, sign, intent, ...look }: Button & { readonly sign?: DrawingName; readonly tone?: Tone },
  area: Rect,
): void {
  const ink = sheet.plate(area, look);
  const face = { ...area, width: area.width - 1 };
  sheet.link(area, intent);
  if (sign) sheet.draw(drawing(sign), face, ink);
  else sheet.writeCentred(label, face, ink);
}
