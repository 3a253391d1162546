// How scanlines are laid on output pixels. Both painters follow these rules.
import type { Projection } from './geometry';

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
export const detailAt = (pixelsPerLine: number): number =>
  Math.min(1, Math.max(0, (pixelsPerLine - 1.5) / 0.5));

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
