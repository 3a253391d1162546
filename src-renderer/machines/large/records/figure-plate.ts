import type { Rect } from '../../../model/framebuffer';
import { inset, lineAt } from '../area';
import { sizeToFit } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';

/** A name over a figure that is as large as it can be, on a plate three cells high. */
export function writeFigure(
  sheet: Sheet,
  name: string,
  figure: string,
  plate: Rect,
  ink: Ink,
): void {
  const face = inset(plate, 3, 0);
  const size = sizeToFit(sheet.skin, figure, face.width, ['large', 'tall']);
  sheet.writeCentred(name, lineAt(face, 1), ink);
  sheet.writeCentred(figure, lineAt(face, 8, 2), ink, size);
}
