import type { Rect } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import { inset } from './area';
import { write } from './lettering';
import type { Sheet } from './sheet';
import type { Paint } from './skin';

/** Draws a button's outline, or its solid face if it is selected. Gives the paint for what goes on it. */
export function buttonFace(
  sheet: Sheet,
  area: Rect,
  paint: Paint,
  isSelected: boolean,
  intent: Intent,
): Paint {
  if (isSelected) sheet.slab(area, paint);
  else sheet.frame(area, paint);
  sheet.link(inset(area, 0, -1), intent);
  return isSelected ? [sheet.skin.ground] : paint;
}

export function paintButton(
  sheet: Sheet,
  label: string,
  area: Rect,
  paint: Paint,
  isSelected: boolean,
  intent: Intent,
): void {
  write(sheet, label, inset(area, 2), buttonFace(sheet, area, paint, isSelected, intent), {
    align: 'centre',
  });
}
