import type { Framebuffer, Lines, Raster, Rect } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';

/** A part of the picture that can be clicked, in framebuffer pixels. */
export interface Hotspot extends Rect {
  readonly intent: Intent;
}

/** What a machine's video memory holds at one moment. */
export interface Picture {
  readonly raster: Raster;
  /** Later ones lie on top. */
  readonly hotspots: readonly Hotspot[];
  /** The lines outside which it is sure to look like `before`. Without this, any may differ. */
  linesUnlike?(before: Picture): Lines[];
  /** Given `lines`, it may leave the others in any state. */
  drawOn(target: Framebuffer, lines?: Lines): void;
}
