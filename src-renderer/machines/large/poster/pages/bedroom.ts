// The Spectrum's story: a bedroom in 1983, and a tape that is still loading.
import { range } from '../../../../../src-shared/numbers';
import { band } from '../canvas';
import { glow } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { box, oval, path, placed } from '../shape';
import { grain, paintTwinkles, repeated, slab } from './props';

const TILES: readonly RampName[] = ['scarlet', 'orchid', 'emerald', 'aqua', 'cobalt'];

/** 88 by 56, from the origin. */
function paintTelevision(pen: Pen): void {
  pen.stroke('30,-14 42,-1 58,-15', 1, 'chalk');
  pen.solid(slab(1, 1, 86, 54, 3), 'chalk');
  pen.ink(slab(5, 5, 70, 46, 3));
  pen.fill(box(8, 8, 64, 40), 'cobalt');
  for (const line of [8, 9, 12, 15, 16, 17, 20, 23, 24, 28, 29, 32, 35, 36, 37, 40, 43, 44, 47])
    pen.fill(box(8, line, 64, 1), 'lemon');
  pen.fill(box(16, 16, 48, 24), 'chalk');
  for (const row of range(3)) {
    for (const place of range(4))
      pen.fill(
        box(17 + 8 * place, 17 + 8 * row, 6, 6),
        TILES[(place * (row + 1) + 2 * row) % TILES.length] ?? 'cobalt',
      );
    pen.ink(repeated(box(51, 19 + 8 * row, 2, 3), row + 1, 4));
  }
  pen.ink([...repeated(oval(81, 12, 3.5), 2, 0, 10), ...repeated(box(77, 31, 8, 1), 7, 0, 3)]);
  pen.fill(repeated(box(80, 9, 1, 4), 2, 0, 10), 'chalk');
}

/** 96 by 32, from the origin. */
function paintMicro(pen: Pen): void {
  pen.ink(box(0, 0, 96, 32));
  pen.stroke('0,30 0,2 2,0 93,0 95,2 95,7 | 0,6 95,6', 1, 'chalk');
  for (const row of range(4))
    pen.fill(repeated(box(8 + 2 * (row % 3), 9 + 6 * row, 5, 4), row < 3 ? 10 : 9, 7), 'aqua');
  // Each stripe of the flash keeps to cells of its own, or shares them with one other.
  pen.fill('96,8 96,16 88,16', 'scarlet');
  pen.fill('88,16 96,16 88,24 80,24', 'scarlet');
  pen.fill('96,16 96,24 88,24 | 80,24 88,24 80,32', 'lemon');
  pen.fill('88,24 96,24 88,32 80,32', 'emerald');
  pen.fill('96,24 96,32 88,32', 'aqua');
}

/** 48 by 32, from the origin. */
function paintRecorder(pen: Pen): void {
  pen.solid(slab(1, 1, 46, 30), 'chalk');
  pen.ink([...repeated(box(5, 3, 38, 1), 2, 0, 2), ...box(7, 8, 34, 16), ...box(3, 24, 42, 8)]);
  pen.fill(box(9, 9, 30, 13), 'lemon');
  pen.ink(slab(12, 12, 24, 8));
  pen.fill(repeated(oval(17, 16, 2.5), 2, 14), 'lemon');
  pen.fill(repeated(box(17, 25, 6, 5), 3, 8), 'chalk');
  pen.fill(box(9, 25, 6, 5), 'scarlet');
}

function paintWindow(pen: Pen): void {
  pen.fill(box(24, 0, 56, 32), 'cobalt');
  pen.ink('24,24 32,17 40,24 48,24 56,24 56,18 60,18 60,24 68,19 80,26 80,32 24,32');
  pen.fill(oval(67, 8, 6), 'lemon');
  pen.fill(oval(70, 6, 5), 'cobalt');
  paintTwinkles(pen, '4,0', 'chalk');
  pen.fill([...box(51, 0, 2, 32), ...box(24, 30, 56, 2)], 'chalk');
  for (const x of [8, 80])
    pen.solid(box(x, 0, 16, 32), 'orchid', (across) => (across % 5 < 1 ? 0 : 0.8));
}

function paintRocketPoster(pen: Pen): void {
  pen.solid(box(0, 0, 32, 32), 'emerald');
  pen.ink(
    placed(path('0,-14 ~6,-8 4,4 8,10 3,8 -3,8 -8,10 -4,4 ~-6,-8 | -2,10 2,10 0,15'), 16, 16),
  );
  pen.fill(oval(16, 12, 2), 'emerald');
}

export function paintBedroom(pen: Pen): void {
  pen.fill(band(), 'cobalt', glow(156, 24, [50, 0.5], [130, 0.12]));
  paintWindow(pen);
  paintRocketPoster(pen.at(216, 0));
  pen.solid(band(57, 88), 'timber', grain(0.5));
  pen.solid(band(89), 'timber', 0.25);
  pen.stroke('60,72 ~70,86 100,79 ~120,74 140,81 ~200,90 220,72', 1.5);
  paintTelevision(pen.at(112, 16));
  paintMicro(pen.at(8, 40));
  paintRecorder(pen.at(200, 40));
}
