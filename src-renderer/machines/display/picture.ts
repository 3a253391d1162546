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
  /** The lines that may differ from `before`. Without this method, the whole picture is drawn again. */
  linesUnlike?(before: Picture): Lines[];
  /** If `lines` is given, only those lines of `target` are sure to be right afterwards. */
  drawOn(target: Framebuffer, lines?: Lines): void;
}
