import type { Emblem } from '../../../src-shared/emblems';
import type { Rect } from '../../model/framebuffer';
import { CELL_HEIGHT } from './area';
import sheet from './drawings.txt?raw';
import { kept } from './kept';
import type { Sheet } from './sheet';
import type { Paint } from './skin';
import { doubled, parseSprites, stretched, type Sprite } from './sprite';

type DrawingName =
  | Emblem
  | 'bold-cross'
  | 'cover'
  | 'cross'
  | 'dash'
  | 'down'
  | 'hole'
  | 'mask'
  | 'rub-out'
  | 'socket'
  | 'spark'
  | 'up';

/** The small pictures that both machines share, and colour in their own ways. */
export const drawing: (name: DrawingName) => Sprite = parseSprites(sheet);

type Scale = 1 | 1.5 | 2;

const scaled = kept((name: DrawingName, cellWidth: number, scale: Scale): Sprite => {
  const across = cellWidth / CELL_HEIGHT;
  if (scale === 1) return stretched(drawing(name), across, 1);
  return stretched(doubled(drawing(name)), (across * scale) / 2, scale / 2);
});

/** A drawing, stretched to make up for a machine whose pixels are not square. */
export const trueToShape = ({ skin }: Sheet, name: DrawingName, scale: Scale = 1): Sprite =>
  scaled(name, skin.cellWidth, scale);

export function placeDrawing(sheet: Sheet, sprite: Sprite, area: Rect, paint: Paint): void {
  sheet.place([{ sprite, paint }], area);
}
