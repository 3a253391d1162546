import type { Emblem } from '../../../src-shared/emblems';
import type { ToolId } from '../../../src-shared/run-ids';
import { CELL_HEIGHT } from './area';
import sheet from './drawings.txt?raw';
import { kept } from './kept';
import { doubled, parseSprites, stretched, type Sprite } from './sprite';

export type DrawingName =
  | Emblem
  | ToolId
  | `small-${ToolId}`
  | 'bold-cross'
  | 'cover'
  | 'cross'
  | 'ditto'
  | 'down'
  | 'fill-row'
  | 'flag'
  | 'higher'
  | 'hole'
  | 'lower'
  | 'mask'
  | 'pin'
  | 'plays'
  | 'point-left'
  | 'rub-out'
  | 'small-bulb'
  | 'small-hourglass'
  | 'small-pencil'
  | 'small-suspect'
  | 'socket'
  | 'spark'
  | 'suspect'
  | 'tick'
  | 'turned'
  | 'up';

/** The small pictures that both machines share, and colour in their own ways. */
export const drawing: (name: DrawingName) => Sprite = parseSprites(sheet);

export type Scale = 1 | 1.5 | 2;

export const scaledDrawing = kept((name: DrawingName, cellWidth: number, scale: Scale): Sprite => {
  const across = cellWidth / CELL_HEIGHT;
  if (scale === 1) return stretched(drawing(name), across, 1);
  return stretched(doubled(drawing(name)), (across * scale) / 2, scale / 2);
});
