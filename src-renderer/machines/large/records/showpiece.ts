import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT } from '../area';
import { cellsOfShowpiece, type Showpiece } from '../poster/pages/trophies';
import type { Sheet } from '../sheet';

/** It stands on the top edge of `stand`, which is as wide as it is. Returns its place. */
export function standShowpiece(sheet: Sheet, name: Showpiece, isWon: boolean, stand: Rect): Rect {
  const height = cellsOfShowpiece(name).rows * CELL_HEIGHT;
  const place = { ...stand, y: stand.y - height, height };
  for (const layer of sheet.skin.illustration.showpiece(name, isWon)) sheet.stamp(layer, place);
  return place;
}
