// The Atari's 128 colours: sixteen hues, of which the first is grey, at eight luminances.
import { clamp, range } from '../../../src-shared/numbers';
import type { Rgb } from '../../model/framebuffer';
import type { Paint } from '../large/art';

export const HUES = {
  grey: 0,
  gold: 1,
  orange: 2,
  red: 3,
  pink: 4,
  magenta: 5,
  purple: 6,
  violet: 7,
  blue: 8,
  azure: 9,
  turquoise: 10,
  cyan: 11,
  green: 12,
  lime: 13,
  olive: 14,
  lemon: 15,
} as const;
export type Hue = keyof typeof HUES;

/** In degrees. Hue 1 is about in phase with the NTSC colour burst, and each later hue lags one more step. */
const PHASE = { first: 158, step: -24.5 };
const SATURATION = 0.26;

function mix(hue: number, luminance: number): Rgb {
  const angle = ((PHASE.first + (hue - 1) * PHASE.step) * Math.PI) / 180;
  const y = luminance / 15;
  // Dark colours are less saturated, or their channels would fall below zero.
  const chroma = hue === HUES.grey ? 0 : SATURATION * Math.min(1, 0.3 + luminance / 6);
  const [u, v] = [chroma * Math.cos(angle), chroma * Math.sin(angle)];
  const channels = [y + 1.14 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u];
  return channels.reduce((rgb, level) => rgb * 256 + Math.round(255 * clamp(level, 0, 1)), 0);
}

const PALETTE = range(256).map((register) => mix(register >> 4, register & 14));

/** `luminance` is even, from 0 to 14. */
export const colourOf = (hue: number, luminance: number): Rgb => PALETTE[hue * 16 + luminance] ?? 0;

/** One hue, with its luminance changed from line to line, as a display list interrupt does. */
export const shaded = (hue: Hue, ...luminances: number[]): Paint =>
  luminances.map((luminance) => colourOf(HUES[hue], luminance));
