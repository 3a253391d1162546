import type { Deflection } from './deflection';
import type { Framebuffer, Rect } from '../model/framebuffer';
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
