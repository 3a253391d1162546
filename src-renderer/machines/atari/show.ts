// Raster colours, for the border and for a win or a loss.
import type { Triumph } from '../../model/board-view';
import type { Point, Raster, Rect, Rgb } from '../../model/framebuffer';
import type { Layer, Mood, Show } from '../large/skin';
import { solid } from '../large/sprite';
import { colourOf, HUES, shaded } from './colours';

export const CROPPED_RASTER: Raster = {
  width: 352,
  height: 210,
  paper: { x: 16, y: 9, width: 320, height: 192 },
  isCropped: true,
};

const BORDER_HUES: Record<Mood, number> = {
  usual: HUES.azure,
  'last-try': HUES.magenta,
  won: HUES.green,
  lost: HUES.red,
};

export const border = (mood: Mood): Rgb => colourOf(BORDER_HUES[mood], mood === 'usual' ? 2 : 4);

/** The luminances across one bar, which make it look round. */
const BAR = [2, 4, 6, 8, 10, 12, 10, 8, 6, 4, 2];
const BAR_HUES: Record<Triumph, readonly number[]> = {
  1: [HUES.green, HUES.cyan],
  2: [HUES.green, HUES.gold, HUES.azure, HUES.cyan],
  3: [HUES.red, HUES.orange, HUES.gold, HUES.green, HUES.cyan, HUES.azure, HUES.magenta],
};

/** A win rolls bars up the border, slowly enough that no line flashes. A loss turns it red, and lets that fade. */
export function showBorder(line: number, { triumph, step, steps }: Show): Rgb {
  if (!triumph) return colourOf(HUES.red, 4 + 2 * Math.round(2 * (1 - step / steps)));
  const hues = BAR_HUES[triumph];
  const along = Math.floor((line + 2 * step) / 2);
  return colourOf(
    hues[Math.floor(along / BAR.length) % hues.length] ?? 0,
    BAR[along % BAR.length] ?? 0,
  );
}

/** Bars that chase each other up and down. */
export function fireworks(area: Rect, { triumph, step }: Show): (Layer & Point)[] {
  if (!triumph || area.height < BAR.length) return [];
  const sprite = solid({ width: area.width, height: BAR.length });
  return BAR_HUES[triumph].map((hue, index) => {
    const swing = (1 - Math.cos(step / 5 - index / 2)) / 2;
    return {
      x: area.x,
      y: area.y + Math.round(swing * (area.height - BAR.length)),
      sprite,
      paint: shaded(hue, ...BAR),
    };
  });
}
