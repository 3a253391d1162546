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

const widened = kept((name: DrawingName, cellWidth: number, isLarge: boolean): Sprite =>
  stretched(isLarge ? doubled(drawing(name)) : drawing(name), cellWidth / CELL_HEIGHT, 1),
);

/** A drawing keeps its shape on the tube, though a machine's pixels are not square. */
export const trueToShape = ({ skin }: Sheet, name: DrawingName, isLarge = false): Sprite =>
  widened(name, skin.cellWidth, isLarge);

export function placeDrawing(sheet: Sheet, sprite: Sprite, area: Rect, paint: Paint): void {
  sheet.place([{ sprite, paint }], area);
}
