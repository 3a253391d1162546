import { range } from '../../../src-shared/numbers';
import type { Rect } from '../../model/framebuffer';
import { CELL_HEIGHT } from './area';
import { linesOf, sizeToFit } from './lettering';
import type { Sheet } from './sheet';

export const HEADING_ROWS = 3;
/** In pixels, from whatever stands beside it. */
const CLEARANCE = 2;

/** A title with a coloured line under it. `x` and `width` must be whole cells. */
export function paintHeading(sheet: Sheet, title: string, { x, width }: Rect): void {
  const { skin } = sheet;
  const capitals = title.toUpperCase();
  const size = sizeToFit(skin, capitals, width - CLEARANCE, ['large', 'tall']);
  const lines = size === 'small' ? linesOf(skin, capitals, width - CLEARANCE) : [];
  if (lines.length === 2) {
    // The second line takes the coloured line's cells.
    lines.forEach((line, at) =>
      sheet.write(line, { x, y: 3 + at * CELL_HEIGHT, width, height: CELL_HEIGHT }, 'heading'),
    );
    return;
  }
  sheet.write(capitals, { x, y: 1, width, height: 2 * CELL_HEIGHT }, 'heading', size);

  const columns = width / skin.cellWidth;
  for (const column of range(columns)) {
    const ink = skin.rainbow[Math.floor((column * skin.rainbow.length) / columns)] ?? [];
    sheet.fill({ x: x + column * skin.cellWidth, y: 18, width: skin.cellWidth, height: 1 }, ink);
  }
}
