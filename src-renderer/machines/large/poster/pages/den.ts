// The Atari's story: the machine, its drive and its blue screen, in front of the colour bars.
import { range } from '../../../../../src-shared/numbers';
import { band } from '../canvas';
import { down, glow, plus } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { box, oval, placed } from '../shape';
import { grain, paintJoystick, query, repeated, slab } from './props';

const BARS: readonly RampName[] = ['orchid', 'scarlet', 'lemon', 'emerald', 'aqua', 'cobalt'];

/** ! # $ % & @, as strokes 9 high. */
const SYMBOLS = [
  '3,0 3,6 | 3,7.5 3,9',
  '2,0 1,9 | 5,0 4,9 | 0,3 7,3 | -1,6 6,6',
  '6,1.5 1,1.5 0,4 6,5 5,7.5 0,7.5 | 3,-1 3,10',
  '6,0 0,9 | 0,0 1,0 1,2 0,2 0,0 | 5,7 6,7 6,9 5,9 5,7',
  '7,9 1,2 3,0 5,2 0,6 1,9 4,9 7,5',
  '5,6 3,6 3,3 5,3 5,6 7,5 7,2 5,0 2,0 0,2 0,7 2,9 6,9',
];

/** 88 by 60, from the origin. */
function paintMonitor(pen: Pen): void {
  pen.solid(box(20, 54, 48, 6), 'timber', 0.4);
  pen.solid(slab(0, 0, 88, 56, 3), 'cream', down([0, 0.9], [56, 0.75]), 2);
  pen.solid(slab(5, 4, 78, 45, 3), 'timber', 0.2);
  pen.solid(slab(8, 7, 72, 39, 4), 'cobalt', glow(44, 26, [20, 0.52], [44, 0.36]));
  pen.fill(repeated(placed(query(), 23, 17), 4, 14), 'cobalt', 1);
  SYMBOLS.forEach((symbol, place) => pen.at(13 + 10.8 * place, 30).stroke(symbol, 1.3, 'ivory', 1));
  pen.ink(repeated(box(8, 51, 2, 3), 8, 4));
  pen.fill(box(76, 51, 4, 2), 'emerald', 1);
}

/** 96 by 30, from the origin. */
function paintMicro(pen: Pen): void {
  pen.solid('6,0 90,0 96,26 96,30 0,30 0,26', 'cream', down([0, 0.75], [26, 0.9]), 1);
  pen.fill(repeated(box(12, 2, 0.8, 3), 30, 2.4), 'timber', 0.5);
  pen.fill('6,7 90,7 94,26 2,26', 'timber', 0.1);
  for (const row of range(3))
    pen.fill(repeated(box(9 - row, 8 + 4.5 * row, 4, 3), 13, 5.4 + row / 6), 'timber', 0.65);
  pen.fill(box(24, 22, 42, 3), 'timber', 0.65);
  for (const key of range(4)) pen.fill(box(83 + key * 0.8, 8 + 4.5 * key, 6, 3), 'chalk', 0.85);
  pen.fill(box(0, 27, 96, 3), 'cream', 0.55);
}

/** 48 by 26, from the origin. */
function paintDrive(pen: Pen): void {
  pen.solid('5,0 43,0 48,7 0,7', 'cream', 0.9);
  pen.solid(box(0, 8, 48, 18), 'cream', 0.75, 1);
  pen.fill(box(2, 10, 44, 14), 'timber', 0.45);
  pen.ink(box(6, 14, 36, 2));
  pen.solid(box(22, 12, 4, 8), 'cream', 0.7);
  pen.fill(oval(7, 20.5, 1.6), 'scarlet', 0.95);
}

export function paintDen(pen: Pen): void {
  BARS.forEach((ramp, bar) =>
    pen.fill(
      band(10 * bar, 10 * bar + 10),
      ramp,
      (_, y) => 0.12 + 0.55 * Math.sin((Math.PI * (y % 10)) / 10),
    ),
  );
  pen.solid(band(60, 88), 'timber', plus(grain(0), glow(144, 72, [10, 0.65], [60, 0.3], 2.5)));
  pen.solid(band(89), 'timber', grain(0.25));
  pen.stroke('60,72 ~70,88 110,80 ~140,76 160,86 ~170,90 176,86', 1.5);
  paintMonitor(pen.at(108, 14));
  paintMicro(pen.at(6, 41));
  paintDrive(pen.at(202, 45));
  paintJoystick(pen.at(196, 96, 0.72));
}
