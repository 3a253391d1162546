import type { Framebuffer, Raster, Rect } from '../../model/framebuffer';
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
  drawOn(target: Framebuffer): void;
}
