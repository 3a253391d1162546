import type { Rect } from '../../model/framebuffer';
import { CELL_HEIGHT, inset, lineAt } from './area';
import { linesOf, sizeToFit } from './lettering';
import type { Sheet } from './sheet';

export const HEADING_ROWS = 3;
/** In pixels, from whatever stands beside it. */
const CLEARANCE = 2;

/** A title on a solid face, which reaches a cell past the panel on each side. `taken` pixels at its right are left free. */
export function paintHeading(sheet: Sheet, title: string, panel: Rect, taken = 0): void {
  const { skin } = sheet;
  const capitals = title.toUpperCase();
  const line = { ...lineAt(panel, 1, 2), width: panel.width - taken - CLEARANCE };
  const size = sizeToFit(skin, capitals, line.width, ['large', 'tall']);
  const lines = size === 'small' ? linesOf(skin, capitals, line.width) : [];
  const face = inset(lineAt(panel, 0, 2), -skin.cellWidth, 0);
  if (lines.length < 2) {
    sheet.write(capitals, line, skin.tray.heading(sheet, face), size);
    return;
  }
  // The second line takes the trim's cells.
  const { inks } = skin.tray.card(sheet, lineAt(face, 0, HEADING_ROWS));
  lines.forEach((words, at) => sheet.write(words, lineAt(line, 2 + at * CELL_HEIGHT), inks.bright));
}
