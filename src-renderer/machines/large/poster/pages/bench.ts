// The workshop: what is plugged in and what is saved, laid out on a bench.
import { band } from '../canvas';
import { down, glow } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { box, line, oval } from '../shape';
import { grain, paintJoystick, paintMug, repeated, slab } from './props';

/** 48 by 32, from the origin. */
function paintCassette(pen: Pen, ramp: RampName): void {
  pen.solid(slab(1, 1, 46, 30), ramp, 0.55, 1);
  pen.solid(slab(4, 4, 40, 19, 1), ramp, 0.95);
  pen.ink([...box(8, 7, 32, 1), ...slab(9, 11, 30, 10, 3)]);
  pen.fill([...repeated(oval(15, 16, 3.4), 2, 18), ...box(21, 14, 6, 4)], ramp, 1);
  pen.ink(repeated(oval(15, 16, 1.5), 2, 18));
  pen.stroke('9,30 12,25 35,25 38,30');
  pen.ink(repeated(box(15, 27, 2, 2), 2, 16));
}

/** 32 by 32, from the origin. */
function paintFloppy(pen: Pen, ramp: RampName): void {
  pen.solid('0,0 32,0 32,8 30,8 30,11 32,11 32,32 0,32', ramp, glow(0, 0, [0, 0.75], [44, 0.5]));
  pen.solid(box(1, 1, 22, 6), 'chalk', 1);
  pen.ink([
    ...box(4, 3, 15, 1),
    ...oval(16, 16, 5.5),
    ...slab(14, 23, 4, 8, 1),
    ...oval(24, 19, 1.2),
  ]);
  pen.fill(oval(16, 16, 4), ramp, 0.95);
  pen.ink(oval(16, 16, 2.8));
}

/** Lying flat, 64 by 8 from the origin. */
function paintScrewdriver(pen: Pen): void {
  pen.solid('24,3 55,3 58,1.5 64,3 64,5 58,6.5 55,5 24,5', 'chalk', 0.9);
  pen.solid('0,2 2,0 17,0 20,2 24,1 24,7 20,6 17,8 2,8 0,6', 'lemon', down([0, 1], [8, 0.5]));
  pen.ink(repeated(box(3, 2, 13, 1), 2, 0, 3));
}

function paintTools(pen: Pen): void {
  pen.solid(slab(24, 13, 40, 5, 1), 'feather', 0.7, 1);
  pen.solid('64,4 71,4 71,10 73,13 73,18 ~72,26 66,28 68,20 64,18', 'chalk', 0.75, 1);
  pen.solid([...box(106, 13, 36, 5), ...oval(104, 15.5, 7), ...oval(144, 15.5, 6)], 'aqua', 0.8, 1);
  pen.ink([...box(96, 13, 9, 5), ...oval(144, 15.5, 3)]);
  pen.solid(line('200,14 ~210,6 228,8 | 200,17 ~210,25 228,23', 3.5), 'scarlet', 0.7);
  pen.solid('180,12 194,10 200,13 200,19 194,22 180,19 192,16', 'chalk', 0.8, 1);
  pen.ink(oval(196, 16, 1.3));
}

export function paintBench(pen: Pen): void {
  pen.fill(band(0, 64), 'slate', glow(128, 30, [10, 0.7], [70, 0.25], 2));
  pen.fill(repeated(repeated(box(3, 3, 2, 2), 32, 8), 8, 0, 8), 'cobalt', 0.5);
  paintTools(pen);
  pen.solid(band(65, 88), 'timber', grain(0.52));
  pen.fill(slab(38, 71, 70, 11), 'gloom', 0.36);
  pen.solid(band(89), 'timber', grain(0.3));
  pen.stroke('142,62 ~160,66 146,72 ~128,80 150,83 ~170,84 176,76', 2);
  pen.solid(slab(176, 72, 16, 8), 'chalk', 0.7, 1);
  paintCassette(pen.at(8, 32), 'lemon');
  paintCassette(pen.at(56, 32), 'chalk');
  paintJoystick(pen.at(128, 64));
  paintFloppy(pen.at(152, 32), 'emerald');
  paintFloppy(pen.at(192, 32), 'orchid');
  paintMug(pen.at(232, 48), 'aqua');
  paintScrewdriver(pen.at(40, 72));
}
