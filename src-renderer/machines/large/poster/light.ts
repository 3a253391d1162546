// How brightly each point of a shape is lit: gradients, textures, and noise that is the same every time.
import { clamp, wrap } from '../../../../src-shared/numbers';
import { between } from './shape';

/** From 0, the darkest colour of a ramp, to 1, its lightest. */
export type Lighting = (x: number, y: number) => number;

/** A place, and the level of light there. */
type GradientStop = readonly [at: number, level: number];

const fade = (from: GradientStop, to: GradientStop, at: number): number =>
  between(from[1], to[1], clamp((at - from[0]) / (to[0] - from[0]), 0, 1));

export const down =
  (from: GradientStop, to: GradientStop): Lighting =>
  (_, y) =>
    fade(from, to, y);

export const across =
  (from: GradientStop, to: GradientStop): Lighting =>
  (x) =>
    fade(from, to, x);

/** A radial gradient. The stops are distances from the centre, and `wide` stretches it sideways. */
export const glow =
  (centreX: number, centreY: number, from: GradientStop, to: GradientStop, wide = 1): Lighting =>
  (x, y) =>
    fade(from, to, Math.sqrt(((x - centreX) / wide) ** 2 + (y - centreY) ** 2));

/** A hash of two whole numbers, from 0 to 1. */
export function chance(one: number, other: number): number {
  const mixed = Math.imul(one, 374_761_393) + Math.imul(other, 668_265_263);
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1_274_126_177);
  return (stirred >>> 16) / 2 ** 16;
}

const eased = (part: number): number => part * part * (3 - 2 * part);

/** From -1 to 1, in smooth hills about 1 apart. */
export function noise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = eased(x - left);
  const upper = between(chance(left, top), chance(left + 1, top), across);
  const lower = between(chance(left, top + 1), chance(left + 1, top + 1), across);
  return 2 * between(upper, lower, eased(y - top)) - 1;
}

/** Lighter and darker by up to `amount`, in patches of about this size. */
export const mottle =
  (amount: number, width: number, height = width): Lighting =>
  (x, y) =>
    amount *
    (0.7 * noise(x / width, y / height) + 0.4 * noise((2.3 * x) / width, (2.3 * y) / height));

/** Dark joints between courses of blocks. */
export const masonry =
  (depth: number, width: number, height: number): Lighting =>
  (x, y) => {
    const along = x + (Math.floor(y / height) * width) / 2;
    return wrap(y, height) < 1 || wrap(along, width) < 1 ? -depth : 0;
  };

/** Overlapping discs, each with a dark lower rim, for a dragon's scales or a heap of coins. */
export const scales =
  (depth: number, width: number, height: number): Lighting =>
  (x, y) => {
    const aside = (2 * wrap(x + (Math.floor(y / height) * width) / 2, width)) / width - 1;
    const rim = (height - 0.5) * Math.sqrt(1 - aside ** 2);
    return Math.abs(wrap(y, height) - rim) < 0.6 ? -depth : 0;
  };

/** A number is the same light everywhere. */
export const asLight = (light: Lighting | number): Lighting =>
  typeof light === 'number' ? () => light : light;

export const plus = (...lights: (Lighting | number)[]): Lighting =>
  lights.map(asLight).reduce((one, other) => (x, y) => one(x, y) + other(x, y));
