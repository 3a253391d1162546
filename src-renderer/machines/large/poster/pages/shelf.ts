// The Records: a cabinet of trophies.
import { band } from '../canvas';
import { down, glow, type Lighting } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { star } from '../scenes/props';
import { box, line, oval, paired, path } from '../shape';
import { ball, grain, paintBall, paintTwinkles } from './props';

const SHELF_TOP = 56;

export const polish: Lighting = (x) => 0.68 - 0.012 * x + 0.3 * Math.cos(0.28 * (x + 5));
const folds: Lighting = (x) => 0.36 + 0.22 * Math.sin(x * 0.785);

/** Each trophy is 32 high, and stands on the origin. */
export function paintCup(pen: Pen, metal: RampName): void {
  pen.solid(paired(line('10,-27 ~21,-32 19,-23 ~18,-18 7,-15', 2.4)), metal, 0.85);
  pen.solid(paired(path('0,-14 2,-14 ~1,-6 7,-4 9,-4 9,0 0,0')), metal, polish);
  pen.solid(paired(path('0,-29 12,-29 ~13,-13 0,-11')), metal, polish);
  pen.solid(box(-14, -31, 28, 2), metal, 1);
  pen.stroke('-8,-4 7,-4');
  pen.ink(star(0, -21, 5.5));
}

function paintStarTrophy(pen: Pen): void {
  pen.solid(box(-1, -14, 2, 8), 'lemon', 0.6);
  pen.solid('-6,-7 6,-7 8,0 -8,0', 'emerald', polish);
  pen.solid(star(0, -19, 13), 'lemon', ball(0, -19, 14), 1);
}

function paintShield(pen: Pen): void {
  pen.solid(
    '0,-31 ~6,-26 13,-28 ~15,-8 0,0 ~-15,-8 -13,-28 ~-6,-26',
    'scarlet',
    ball(0, -16, 20),
    1,
  );
  pen.solid(oval(0, -16, 7), 'lemon', ball(0, -16, 10));
  pen.ink(star(0, -16, 5));
}

/** It hangs from the origin. */
function paintMedal(pen: Pen, ribbon: RampName, metal: RampName): void {
  pen.solid('-8,0 -3,0 3,15 -2,15', ribbon, 0.55);
  pen.solid('8,0 3,0 -3,15 2,15', ribbon, 0.75);
  paintBall(pen, 0, 23, 7, metal);
  pen.ink(star(0, 23, 4.2));
}

function paintLight(pen: Pen): void {
  pen.fill('-5,8 5,8 18,32 -18,32', 'cobalt', down([8, 0.6], [36, 0.12]));
  pen.fill(oval(0, 8, 5, 3), 'chalk', 1);
  pen.solid('-3,0 3,0 8,7 -8,7', 'aqua', polish);
}

export function paintShelf(pen: Pen): void {
  pen.fill(band(), 'lapis', down([0, 0.2], [96, 0.8]));
  for (const x of [76, 128, 180]) paintLight(pen.at(x, 0));
  for (const [x, side] of [
    [0, 1],
    [256, -1],
  ] as const)
    pen.at(x, 0, side).solid('0,0 32,0 ~24,30 10,60 ~17,76 16,96 0,96', 'orchid', folds);
  pen.solid(box(17, SHELF_TOP + 1, 222, 6), 'timber', grain(0.7), 1);
  paintCup(pen.at(128, SHELF_TOP, 1.3), 'lemon');
  paintCup(pen.at(76, SHELF_TOP), 'chalk');
  paintCup(pen.at(180, SHELF_TOP, 0.9), 'aqua');
  paintStarTrophy(pen.at(40, SHELF_TOP));
  paintShield(pen.at(216, SHELF_TOP));
  (['scarlet', 'emerald', 'orchid', 'aqua', 'scarlet'] as const).forEach((ribbon, place) =>
    paintMedal(pen.at(48 + 40 * place, SHELF_TOP + 8), ribbon, place % 2 ? 'chalk' : 'lemon'),
  );
  paintTwinkles(pen, '6,1 25,1 8,9 13,10 18,9 23,10', 'chalk');
}

export function paintSmallShelf(pen: Pen): void {
  pen.fill(band(), 'lapis', glow(32, 12, [0, 1], [30, 0.4]));
  for (const [x, side] of [
    [0, 1],
    [64, -1],
  ] as const)
    pen
      .at(x, 0, side)
      .solid(
        '0,0 16,0 ~8,2 8,12 8,20 ~14,24 15,32 0,32',
        'orchid',
        (across, y) => folds(2 * across, y) + 0.2,
      );
  paintCup(pen.at(32, 32), 'lemon');
}
