import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inset, lineAt } from '../area';
import { sizeToFit } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';

/** A name over a figure that is as large as it can be, on a plate. One of three cells has no room for tails. */
export function writeFigure(
  sheet: Sheet,
  name: string,
  figure: string,
  plate: Rect,
  ink: Ink,
): void {
  const face = inset(plate, 3, 0);
  const size = sizeToFit(sheet.skin, figure, face.width, ['large', 'tall']);
  const [nameTop, figureTop] = plate.height > 3 * CELL_HEIGHT ? [3, 12] : [1, 7];
  sheet.writeCentred(name, lineAt(face, nameTop), ink);
  sheet.writeCentred(figure, lineAt(face, figureTop, 2), ink, size);
}
