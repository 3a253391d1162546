// Play: the board under a desk lamp.
import { band } from '../canvas';
import { across, down, glow } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { box, line, oval, placed } from '../shape';
import { ball, paintBall, paintPeg, paintTwinkles, query, repeated, slab } from './props';

const FAR_GUESS: readonly RampName[] = ['emerald', 'orchid', 'lemon', 'scarlet'];
const NEAR_GUESS: readonly RampName[] = ['scarlet', 'lemon', 'aqua', 'emerald'];

/** The lens has a radius of 16 about the origin. */
function paintGlass(pen: Pen, grip: RampName): void {
  pen.solid(line('12,12 17,17', 4), 'aqua', 0.9);
  pen.solid(line('18,18 29,29', 6, 7), grip, 0.6, 2);
  pen.solid(oval(0, 0, 16), 'aqua', down([-16, 1], [16, 0.55]));
  pen.solid(oval(0, 0, 12.5), 'aqua', ball(0, 0, 17));
  pen.ink(placed(query(), 0, 0, 1.5));
}

function paintLamp(pen: Pen): void {
  pen.solid(line('22,64 8,38 34,9 | 26,64 13,39 36,13', 2), 'chalk', 0.7);
  paintBall(pen, 11, 39, 4, 'chalk');
  pen.solid('6,72 ~7,64 24,64 ~41,64 42,72', 'chalk', across([10, 0.9], [42, 0.4]));
  pen.solid(line('38,7 45,14', 10), 'lemon', 0.55, 2);
  pen.stroke('54,35 55,39 | 62,34 65,39 | 68,29 73,32 | 69,22 76,22', 1.5, 'flash');
  pen.solid(oval(58, 25, 7), 'flash', 1);
  pen.solid('42,37 ~35,20 44,11 ~54,3 72,10 ~58,22', 'lemon', ball(50, 16, 18), 1);
}

function paintBoard(pen: Pen): void {
  pen.solid('50,88 206,88 206,94 50,94', 'wood', 0.35);
  pen.solid('86,32 170,32 206,88 50,88', 'wood', 1);
  pen.solid('88,34 168,34 199,86 57,86', 'gloom', glow(110, 50, [0, 0.65], [90, 0.3]));
  pen.solid('96,25 160,25 168,31 88,31', 'lemon', across([88, 1], [170, 0.6]));
  pen.solid(box(88, 32, 80, 15), 'lemon', down([32, 0.85], [48, 0.6]));
  pen.ink(repeated(placed(query(), 101, 40), 4, 18));
  FAR_GUESS.forEach((ramp, place) => paintPeg(pen.at(92 + 24 * place, 55, 0.9), ramp));
  NEAR_GUESS.forEach((ramp, place) => paintPeg(pen.at(84 + 29 * place, 74, 1.2), ramp));
}

export function paintDesk(pen: Pen): void {
  pen.fill(band(0, 56), 'cobalt', glow(40, 30, [40, 0.1], [260, 0.3]));
  pen.fill(band(56), 'emerald', glow(128, 76, [28, 0.62], [52, 0.12], 2.8));
  pen.fill('44,36 72,11 136,32 110,56 52,56', 'cobalt', glow(56, 22, [14, 0.75], [80, 0.15]));
  paintLamp(pen);
  paintBoard(pen);
  paintGlass(pen.at(212, 46, 1.15), 'wood');
  paintTwinkles(pen, '20,1 23,2', 'chalk');
}

export function paintSmallDesk(pen: Pen): void {
  pen.fill(band(), 'slate', glow(32, 16, [0, 0.8], [44, 0.3]));
  pen.fill(slab(0, 0, 32, 32), 'gloom', 0.3);
  NEAR_GUESS.forEach((ramp, place) => {
    const [x, y] = [8 + 16 * (place % 2), 8 + 16 * (place >> 1)];
    paintBall(pen, x, y, 7, ramp);
    pen.fill(oval(x - 2.5, y - 2.5, 1.6), 'glint', 1);
  });
  paintGlass(pen.at(46, 13.5, 0.78), 'aqua');
}
