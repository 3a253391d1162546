// The paper that the panel's words are written on.
import type { Rect } from '../../../model/framebuffer';
import { bottomOf, inset, nextCellTop, sliceOf } from '../area';
import type { DrawingName } from '../drawings';
import type { Sheet } from '../sheet';

/** The card reaches a cell past `area` on each side, so that words can start at its very edge. */
export function onCard<Made>(sheet: Sheet, area: Rect, paint: () => Made): Made {
  const { skin, colours } = sheet;
  const cells = sliceOf(area, area.y, nextCellTop(bottomOf(area)));
  sheet.colours = skin.tray.card(sheet, inset(cells, -skin.cellWidth, 0));
  const made = paint();
  sheet.colours = colours;
  return made;
}

/** A picture in the part of a card that its words have left, if that is high enough. */
export function paintInSpare(sheet: Sheet, name: DrawingName, spare: Rect): void {
  const sprite = sheet.trueToShape(name, 2);
  if (sprite.height <= spare.height) sheet.draw(sprite, spare, sheet.skin.gold);
}
