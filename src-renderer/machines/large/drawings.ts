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
  | 'bin'
  | 'bold-cross'
  | 'bulge'
  | 'computer'
  | 'corners'
  | 'cover'
  | 'cross'
  | 'ditto'
  | 'down'
  | 'east'
  | 'fill-row'
  | 'flag'
  | 'gamepad'
  | 'globe'
  | 'go'
  | 'half-moon'
  | 'higher'
  | 'hole'
  | 'house'
  | 'hush'
  | 'lower'
  | 'mask'
  | 'north'
  | 'panes'
  | 'pin'
  | 'plays'
  | 'point-left'
  | 'power'
  | 'return'
  | 'rub-out'
  | 'sheets'
  | 'small-bulb'
  | 'small-hourglass'
  | 'small-pencil'
  | 'small-suspect'
  | 'snail'
  | 'socket'
  | 'south'
  | 'spark'
  | 'speaker'
  | 'stripes'
  | 'sun'
  | 'suspect'
  | 'television'
  | 'tick'
  | 'turned'
  | 'undo'
  | 'up'
  | 'warning'
  | 'west';

/** The small pictures that both machines share, and colour in their own ways. */
export const drawing: (name: DrawingName) => Sprite = parseSprites(sheet);

export type Scale = 1 | 1.5 | 2;

export const scaledDrawing = kept((name: DrawingName, cellWidth: number, scale: Scale): Sprite => {
  const across = cellWidth / CELL_HEIGHT;
  if (scale === 1) return stretched(drawing(name), across, 1);
  return stretched(doubled(drawing(name)), (across * scale) / 2, scale / 2);
});
