import type { Rect } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import { inset } from './area';
import { write } from './lettering';
import type { Sheet } from './sheet';
import type { Paint } from './skin';

/** Draws an outline, or a solid face if selected. Returns the colour for the button's label. */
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
