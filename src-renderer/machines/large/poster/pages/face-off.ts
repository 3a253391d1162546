// The Duel: a player and a robot stare each other out.
import { band } from '../canvas';
import { across, down, glow } from '../light';
import type { Pen } from '../pen';
import { box, line, oval } from '../shape';
import { paintBall, paintPeg, paintTwinkles, rays, repeated, slab } from './props';

/** Both heads face right, and their faces fill 32 lines about the origin. */
function paintPlayerHead(pen: Pen): void {
  pen.solid(
    '-14,-14 13,-14 ~15,-8 14,-4 20,4 15,6 15,9 ~16,17 8,16 ~-2,16 -8,9 -14,4',
    'skin',
    glow(10, -2, [6, 0.9], [30, 0.4]),
  );
  pen.solid(
    '-9,9 -16,8 -18,2 -23,0 -19,-5 -24,-11 -17,-13 -18,-21 -9,-19 -5,-26 1,-20 9,-24 10,-18 20,-18 15,-11 0,-8 -8,-8',
    'hair',
    glow(4, -18, [0, 0.9], [34, 0.4]),
  );
  pen.solid(oval(-5, 2, 2.5, 3.5), 'skin', 0.65);
  pen.solid('4,-3 12,-1 11,2 5,2', 'ivory', 1);
  pen.ink(box(9, -2, 3, 4));
  pen.stroke('2,-6 13,-3', 2);
  pen.stroke('14,10 ~8,11 5,8 | 4,9 6,7');
}

function paintRobotHead(pen: Pen): void {
  pen.stroke('-4,-16 -4,-25', 2, 'aqua');
  paintBall(pen, -4, -28, 3.5, 'scarlet');
  pen.solid(
    '-16,-12 -12,-16 12,-16 16,-12 16,0 20,4 16,4 16,16 -12,16 -16,12',
    'aqua',
    glow(8, -10, [4, 0.95], [40, 0.35]),
    1,
  );
  pen.ink('-1,-11 17,-8 17,1 -1,1');
  pen.fill('2,-8 16,-6 16,-1 2,-1', 'scarlet', across([2, 0.55], [14, 1]));
  pen.ink(box(1, 7, 16, 6));
  pen.fill(repeated(box(2, 8, 2, 4), 5, 3), 'aqua', 1);
  paintBall(pen, -8, 1, 5, 'aqua');
  pen.stroke('-11,0 -6,0');
  pen.ink(repeated(box(-11, -12, 1, 4), 3, 3));
}

function paintPlayer(pen: Pen): void {
  pen.solid(box(-7, 8, 12, 14), 'skin', 0.55);
  pen.solid(
    '-10,21 ~0,26 7,22 ~16,30 14,50 -30,50 ~-30,24',
    'scarlet',
    glow(4, 28, [0, 0.8], [44, 0.3]),
  );
  pen.solid(line('-12,32 -2,42 18,37', 10, 8), 'scarlet', 0.65, 2);
  pen.solid([...oval(27, 35, 5, 4), ...line('28,33 36,33', 2.5)], 'skin');
  paintPlayerHead(pen);
}

function paintRobot(pen: Pen): void {
  pen.solid(repeated(box(-9, 17, 14, 2), 3, 0, 3), 'aqua', 0.55);
  pen.solid(slab(-28, 25, 40, 28, 4), 'aqua', across([-28, 0.35], [12, 0.8]), 1);
  pen.solid(line('-12,33 -2,43 22,37', 6, 5), 'aqua', (x) => (Math.floor(x + 99) % 4 ? 0.85 : 0.1));
  paintBall(pen, -13, 33, 6, 'aqua');
  pen.solid(line('34,32 ~24,28 24,36 ~25,43 34,39', 3), 'aqua', 0.95);
  paintRobotHead(pen);
}

function paintSpark(pen: Pen): void {
  const burst =
    '0,-16 3,-6 10,-12 7,-3 16,-1 7,3 11,12 3,7 -1,16 -3,6 -11,11 -7,2 -16,0 -7,-3 -10,-12 -3,-6';
  pen.solid(burst, 'flash', glow(0, 0, [3, 1], [12, 0]));
}

export function paintFaceOff(pen: Pen): void {
  pen.fill(box(0, 0, 128, 96), 'cobalt', across([0, 0.16], [56, 0]));
  pen.fill(box(128, 0, 128, 96), 'scarlet', across([200, 0], [256, 0.12]));
  pen.lighten(rays(128, 40, 16, 144), glow(128, 40, [30, 0.02], [116, 0.36]));
  paintPlayer(pen.at(72, 40));
  paintRobot(pen.at(184, 40, -1));
  pen.solid(
    line('92,38 100,34 103,43 111,36 120,40 | 164,35 156,42 152,34 145,43 136,39', 2),
    'flash',
    0.4,
  );
  paintSpark(pen.at(128, 40));
  pen.solid(box(24, 89, 208, 7), 'emerald', down([88, 0.7], [96, 0.3]));
  pen.solid(slab(88, 83, 80, 5, 1), 'feather', 0.7, 1);
  (['orchid', 'emerald'] as const).forEach((ramp, place) =>
    paintPeg(pen.at(120 + 16 * place, 73, 0.9), ramp),
  );
  paintTwinkles(pen, '14,1 17,2', 'lemon');
}

export function paintSmallFaceOff(pen: Pen): void {
  pen.fill(band(), 'tile', glow(32, 16, [0, 0.7], [30, 0.15]));
  paintPlayerHead(pen.at(11, 19, 0.75));
  paintRobotHead(pen.at(52, 16, -0.85));
  pen.solid('34,0 27,15 31,15 28,30 37,11 33,11 38,0', 'flash', 0.5);
}
