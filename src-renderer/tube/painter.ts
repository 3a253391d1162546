import type { Deflection } from './deflection';
import type { Framebuffer, Rect } from '../model/framebuffer';
import type { Light } from './light';
import type { Look, Signal } from './look';

export interface Frame {
  readonly pixels: Framebuffer;
  /** Set when all is as in the last frame but for this area. */
  readonly changed?: Rect;
  readonly light: Light;
  readonly look: Look;
  readonly signal: Signal;
  readonly deflection: Deflection;
  /** The share of the last frame's light that the phosphor still holds. */
  readonly afterglow: number;
}

/** Draws frames onto one canvas, at that canvas's size. */
export interface Painter {
  draw(frame: Frame): void;
}

/** The radius of the glass's corners, as a share of its height. */
export const cornerRadius = (look: Look): number => 0.03 + 0.55 * look.curvature;
