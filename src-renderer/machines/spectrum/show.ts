// The border's colours, and the animations for a win and a loss.
import { drawBelow, seededRandom } from '../../../src-shared/engine/random';
import { range, wrap } from '../../../src-shared/numbers';
import type { Triumph } from '../../model/board-view';
import type { Point, Rect, Rgb } from '../../model/framebuffer';
import { drawing } from '../large/drawings';
import type { Layer, Mood, Show } from '../large/skin';
import {
  BLUE,
  CELL_SIZE,
  CROPPED_RASTER,
  CYAN,
  GREEN,
  MAGENTA,
  RED,
  rgbOf,
  WHITE,
  YELLOW,
} from './display';

export const BORDERS: Record<Mood, number> = {
  usual: BLUE,
  'last-try': MAGENTA,
  won: GREEN,
  lost: RED,
};
const STRIPES: Record<Triumph, readonly number[]> = {
  1: [GREEN, BLUE],
  2: [GREEN, YELLOW, CYAN],
  3: [RED, YELLOW, GREEN, CYAN, BLUE, MAGENTA],
};

/** A win rolls stripes down the border, slowly enough that no line flashes. A loss brings down a red curtain. */
export function showBorder(line: number, { triumph, step, steps }: Show): Rgb {
  if (!triumph) return rgbOf(line < (CROPPED_RASTER.height * step) / steps ? RED : BLUE);
  const stripes = STRIPES[triumph];
  return rgbOf(stripes[wrap(Math.floor((line - 4 * step) / 16), stripes.length)] ?? BLUE);
}

const BURST = { everySteps: 3, lastsSteps: 9, sparks: 12 };
const SPARK_INKS = [YELLOW, CYAN, MAGENTA, GREEN, RED, WHITE];

/** Rings of sparks, a cell each, that spread and fall. */
export function fireworks(area: Rect, { step, steps }: Show): (Layer & Point)[] {
  const [columns, rows] = [area.width / CELL_SIZE.width, area.height / CELL_SIZE.height];
  const random = seededRandom('fireworks');
  const sparks = new Map<string, Layer & Point>();
  for (const burst of range(Math.ceil((steps - BURST.lastsSteps) / BURST.everySteps))) {
    const centre = {
      x: 2 + drawBelow(random, columns - 4),
      y: (rows * (2 + drawBelow(random, 5))) / 10,
    };
    const age = step - burst * BURST.everySteps;
    if (age < 0 || age >= BURST.lastsSteps) continue;
    for (const spark of range(BURST.sparks)) {
      const angle = (2 * Math.PI * spark) / BURST.sparks;
      const column = Math.round(centre.x + Math.sin(angle) * age * 0.55);
      const row = Math.round(centre.y + Math.cos(angle) * age * 0.55 + age ** 2 / 40);
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      const paint = [rgbOf(SPARK_INKS[burst % SPARK_INKS.length] ?? WHITE, true)];
      const at = { x: area.x + column * CELL_SIZE.width, y: area.y + row * CELL_SIZE.height };
      sparks.set(`${column} ${row}`, { ...at, sprite: drawing('spark'), paint });
    }
  }
  return [...sparks.values()];
}
