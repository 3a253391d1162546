// The Run: a burglar tiptoes to a safe. He is drawn against the moon, where the Spectrum needs
// only yellow and black.
import { band } from '../canvas';
import { down, glow, masonry, mottle, plus, type Lighting } from '../light';
import type { Pen } from '../pen';
import { star } from '../scenes/props';
import { box, line, oval } from '../shape';
import { ball, paintStarlight, paintTwinkles, paintWindows, repeated, slab } from './props';

const stripes =
  (height: number): Lighting =>
  (_, y) =>
    Math.floor(y / height) % 2 ? 0.95 : 0;

/** The origin is between his eyes. */
function paintBurglarHead(pen: Pen): void {
  pen.solid('-10,-6 10,-6 ~13,13 2,14 ~-12,14', 'skin', ball(1, 2, 18));
  pen.ink('-11,-4 12,-4 12,3 5,4 2,2 -2,4 -11,3 -17,7 -16,2 -13,0 -18,-3 -15,-5');
  for (const x of [-3, 7]) {
    pen.fill(oval(x, 0, 3, 2.2), 'ivory', 1);
    pen.ink(box(x, -1, 2, 2));
  }
  pen.solid('-4,7 ~2,9 8,6 ~6,12 1,11 ~-2,11', 'ivory', 1);
  pen.solid('-12,-6 ~-12,-15 0,-14 ~9,-14 11,-9 18,-6', 'tile', down([-14, 0.9], [-6, 0.4]));
}

function paintSack(pen: Pen): void {
  pen.solid(
    '14,-5 ~6,-15 -4,-12 ~-13,-10 -14,-1 ~-21,12 -12,18 ~-2,22 6,16 ~12,10 14,-1',
    'feather',
    glow(-6, -4, [6, 0.7], [22, 0.26]),
  );
  pen.stroke('12,-4 ~6,-8 0,-7 | 12,-2 ~6,-2 2,2');
  pen.solid(star(-6, 6, 6), 'lemon', 1);
}

function paintBurglar(pen: Pen): void {
  paintSack(pen.at(-26, 14));
  pen.solid(line('-7,36 -14,43 -24,41 | -2,35 12,35 13,44', 6, 4), 'lapis', 0.8);
  pen.ink('-28,38 -22,39 -21,49 -25,48 | 10,44 17,43 24,47 10,48');
  pen.solid(line('4,19 15,24 23,18', 6, 4), 'ivory', (x, y) => stripes(3)(y, x));
  pen.solid('-9,13 7,14 ~10,26 4,35 -12,35 ~-16,22', 'ivory', stripes(3));
  pen.solid(oval(26, 16, 3), 'skin');
  pen.solid(oval(-10, 13, 3), 'skin');
  paintBurglarHead(pen);
}

/** 48 by 56, from the origin. */
function paintSafe(pen: Pen): void {
  pen.solid(repeated(box(4, 52, 7, 4), 2, 33), 'aqua', 0.5);
  pen.solid(slab(0, 0, 48, 52), 'aqua', 0.62, 2);
  pen.solid(slab(5, 5, 38, 42), 'aqua', glow(8, 8, [0, 0.85], [56, 0.4]), 1);
  pen.solid(repeated(box(41, 10, 4, 7), 2, 0, 24), 'aqua', 1);
  pen.ink(oval(24, 16, 9.5));
  pen.fill(oval(24, 16, 7.5), 'lemon', ball(24, 16, 12));
  pen.stroke('23.5,9 23.5,22 | 17,15.5 30,15.5 | 19,11 28,20 | 28,11 19,20');
  pen.solid(oval(24, 16, 3.5), 'lemon', 1);
  pen.ink([...line('17,30 30,42 | 30,30 17,42', 2.5), ...oval(24, 36.5, 4.5)]);
  pen.fill(oval(24, 36.5, 2), 'aqua', 1);
}

function paintMoon(pen: Pen, x: number, y: number, radius: number): void {
  pen.fill(oval(x, y, radius), 'lemon', plus(0.93, mottle(0.1, 12)));
}

export function paintRooftops(pen: Pen): void {
  pen.fill(band(), 'sky', glow(100, 44, [44, 1], [150, 0.3]));
  paintStarlight(pen, 44, 256, 48);
  paintMoon(pen, 100, 44, 50);
  pen.ink(
    '0,40 8,40 8,32 12,24 16,32 16,40 24,40 24,56 40,56 40,64 48,64 48,80 152,80 152,64 168,64 168,72 224,72 224,48 232,48 232,32 256,32 256,96 0,96',
  );
  paintWindows(pen, '0,6 2,6 1,8 4,8 3,9 19,9 29,5 31,5 30,7 29,8');
  pen.solid(
    '8,81 248,81 256,96 0,96',
    'scarlet',
    plus(down([80, 0.65], [96, 0.3]), masonry(0.7, 8, 4)),
  );
  paintBurglar(pen.at(108, 32));
  paintSafe(pen.at(168, 24));
  pen.ink('238,32 ~236,24 241,22 240,15 243,18 246,18 249,15 248,22 ~252,26 250,32');
  pen.fill(repeated(box(242, 21, 1.5, 2), 2, 3.5), 'sky', 1);
  paintTwinkles(pen, '20,1 27,2', 'chalk');
}

export function paintSmallRooftops(pen: Pen): void {
  pen.fill(band(), 'sky', glow(32, 16, [20, 1], [44, 0.3]));
  paintMoon(pen, 32, 16, 24);
  pen.solid('18,32 ~21,25 32,26 ~43,25 46,32', 'ivory', stripes(2));
  paintBurglarHead(pen.at(33, 14, 0.95));
  paintTwinkles(pen, '0,0 7,3', 'chalk');
}
