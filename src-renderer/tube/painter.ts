// What the WebGL and 2D painters share: their input, the glass's corners and the scanlines' spacing.
import { clamp } from '../../src-shared/numbers';
import type { Framebuffer, Rect } from '../model/framebuffer';
import type { Deflection } from './deflection';
import type { Projection } from './geometry';
import type { SpilledLight } from './light';
import type { Look, Signal } from './look';

export interface Frame {
  readonly pixels: Framebuffer;
  /** The areas that changed since the last frame. Absent if the whole picture must be drawn again. */
  readonly changed?: readonly Rect[];
  readonly light: SpilledLight;
  readonly look: Look;
  readonly signal: Signal;
  readonly deflection: Deflection;
  /** The canvas is a whole window of any shape: the glass has no rim, and the border runs on to its edges. */
  readonly isCloseUp: boolean;
  /** The share of the last frame's light that the phosphor still holds. */
  readonly afterglow: number;
}

/** Draws frames onto one canvas, at that canvas's size. */
export interface Painter {
  draw(frame: Frame): void;
}

/** Rounder corners would come too close to the board in the Large layout, whose border is thin. */
const ROUNDEST_CORNER = 0.1;

/** The radius of the glass's corners, as a share of its height. */
export const cornerRadius = (look: Look): number =>
  Math.min(ROUNDEST_CORNER, 0.03 + 0.55 * look.curvature);

/**
 * With fewer output pixels to a line than this, some gaps fall on a row of pixels and others between
 * two. The light is the same, but the lines come and go in bands, which the curve bends into moire.
 */
const FEWEST_PIXELS_TO_FOLLOW = 3.2;
/** Added before the pitch is rounded down. Rounding up further would let a thin stroke fall in a gap. */
const PITCH_ROUNDING = 0.25;

export const pixelsPerLineOf = ({ placement, raster }: Projection): number =>
  placement.height / raster.height;

/** Scanlines and mask hide detail below two output pixels a line, so they fade out by one and a half. */
export const detailAt = (pixelsPerLine: number): number => clamp((pixelsPerLine - 1.5) / 0.5, 0, 1);

/**
 * In a small picture, scanlines are drawn straight, this many output rows apart, to avoid moire.
 * Null if the picture is large enough for them to follow its curved lines.
 */
export function ruledPitchOf(projection: Projection): number | null {
  const pixelsPerLine = pixelsPerLineOf(projection);
  // The curve squeezes the lines together at the sides.
  if (pixelsPerLine / (1 + projection.curvature.y) >= FEWEST_PIXELS_TO_FOLLOW) return null;
  return Math.max(2, Math.floor(pixelsPerLine + PITCH_ROUNDING));
}
