import type { ButtonView } from '../../model/board-view';
import type { Rect } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import type { ItemView, PageView } from '../../model/view';
import { inset } from './area';
import type { Sheet } from './sheet';
import type { Ink } from './skin';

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

/** Draws an outline, or a solid face if selected. Returns the ink for the button's label. */
export function buttonFace(sheet: Sheet, button: Omit<Button, 'label'>, area: Rect, ink: Ink): Ink {
  if (button.isSelected) sheet.slab(area, ink);
  else sheet.frame(area, ink);
  sheet.link(inset(area, 0, -1), button.intent);
  return button.isSelected ? 'ground' : ink;
}

export function paintButton(sheet: Sheet, button: Button, area: Rect, ink: Ink): void {
  sheet.writeCentred(button.label, inset(area, 2), buttonFace(sheet, button, area, ink));
}
