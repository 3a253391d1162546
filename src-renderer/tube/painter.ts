import type { Deflection } from './deflection';
import type { Framebuffer, Rect } from '../model/framebuffer';
import type { SpilledLight } from './light';
import type { Look, Signal } from './look';

export interface Frame {
  readonly pixels: Framebuffer;
  /** Set when all is as in the last frame but for these areas and the deflection. */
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

/** Any rounder, and the glass's corners would close in on the paper of a cropped raster. */
const ROUNDEST_CORNER = 0.1;

/** The radius of the glass's corners, as a share of its height. */
export const cornerRadius = (look: Look): number =>
  Math.min(ROUNDEST_CORNER, 0.03 + 0.55 * look.curvature);
