// Repeatable randomness, so that a picture is the same every time.
import { range } from '../../../../src-shared/numbers';
import type { Point, Rect } from '../../../model/framebuffer';
import { between } from './shape';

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

/** Random points in an area, on whole pixels. */
export const scatter = (count: number, { x, y, width, height }: Rect): Point[] =>
  range(count).map((index) => ({
    x: x + Math.floor(width * chance(index, count)),
    y: y + Math.floor(height * chance(count + 1, index)),
  }));
