// Sprites with their colours.
import type { Rgb } from '../../model/framebuffer';
import type { Sprite } from './sprite';

/** Shades from top to bottom, spread evenly over whatever is painted. */
export type Paint = readonly Rgb[];

export interface Layer {
  readonly sprite: Sprite;
  readonly paint: Paint;
}

/** Layers of one size, the lowest first. */
export type Art = readonly [Layer, ...Layer[]];
