// The picture's size and brightness as the tube warms up or collapses.
import { clamp } from '../../src-shared/numbers';

export interface Deflection {
  readonly width: number;
  readonly height: number;
  readonly brightness: number;
  /** From 0 to 1: how far the picture has turned white, as the beam is squeezed into a line. */
  readonly bleach: number;
}

export const STEADY: Deflection = { width: 1, height: 1, brightness: 1, bleach: 0 };
export const DARK: Deflection = { ...STEADY, brightness: 0 };

const WARM_UP_MS = 420;
const COLLAPSE = { toLineMs: 110, toDotMs: 260, fadedMs: 750 };

const easeOut = (from: number, to: number, ms: number): number =>
  1 - (1 - clamp((ms - from) / (to - from), 0, 1)) ** 3;

/** A cold tube is dim, and its picture a little too large until the high voltage is up. */
export function warmUp(ms: number): Deflection {
  if (ms >= WARM_UP_MS) return STEADY;
  const warmth = easeOut(0, WARM_UP_MS, ms);
  const size = 1.04 - 0.04 * warmth;
  return { width: size, height: size, brightness: 0.25 + 0.75 * warmth, bleach: 0 };
}

/** The vertical sweep dies first, leaving a line; then the horizontal, leaving a fading dot. */
export function collapse(ms: number): Deflection {
  const { toLineMs, toDotMs, fadedMs } = COLLAPSE;
  if (ms >= fadedMs) return DARK;
  const flatness = easeOut(0, toLineMs, ms);
  return {
    width: 1 - 0.992 * easeOut(toLineMs, toDotMs, ms),
    height: 1 - 0.99 * flatness,
    brightness: 1 - easeOut(toDotMs, fadedMs, ms),
    bleach: flatness ** 6,
  };
}
