// A warning: the road is closed, to all but a hedgehog.
import { band } from '../canvas';
import { across, down, glow } from '../light';
import type { Pen } from '../pen';
import { cloud, pine } from '../scenes/props';
import { box, oval } from '../shape';
import { ball, paintStarlight, repeated, slab } from './props';

function paintLantern(pen: Pen): void {
  pen.fill(oval(0, 0, 16), 'scarlet', glow(0, 0, [8, 0.5], [16, 0.16]));
  pen.ink(oval(0, 0, 9.5));
  pen.solid(box(-4, 5, 8, 3), 'lemon', 0.5);
  pen.solid(oval(0, 0, 6.5), 'flash', glow(0, 0, [1, 1], [6, 0]));
}

/** 72 wide, from the origin. */
function paintBarrier(pen: Pen): void {
  paintLantern(pen.at(40, -8));
  pen.solid(repeated(box(10, 0, 4, 31), 2, 48), 'chalk', 0.6);
  pen.solid(repeated(box(5, 29, 14, 3), 2, 48), 'chalk', 0.5);
  for (const y of [0, 16]) {
    pen.solid(box(0, y, 72, 8), 'chalk', down([y, 1], [y + 8, 0.75]));
    pen.at(0, y).fill(
      repeated(
        [
          [
            { x: 8, y: 0 },
            { x: 16, y: 0 },
            { x: 8, y: 8 },
            { x: 0, y: 8 },
          ],
        ],
        4,
        18,
      ),
      'scarlet',
      0.7,
    );
  }
}

function paintSign(pen: Pen): void {
  pen.solid(box(-2, 16, 4, 30), 'chalk', across([-2, 0.9], [2, 0.5]));
  pen.solid(
    '-2,-21 ~0,-24 2,-21 25,12 ~27,16 22,16 -22,16 ~-27,16 -25,12',
    'lemon',
    ball(0, 0, 44),
  );
  pen.stroke('-0.5,-18 20,12 -21,12 -0.5,-18', 2);
  pen.ink([...slab(-2, -9, 4, 12, 1), ...slab(-2, 5, 4, 4, 1)]);
}

function paintCone(pen: Pen): void {
  pen.solid(
    '-2,-24 2,-24 8,-3 11,-3 11,0 -11,0 -11,-3 -8,-3',
    'scarlet',
    across([-6, 0.95], [8, 0.5]),
  );
  pen.fill('-4.3,-16 4.3,-16 6.6,-8 -6.6,-8', 'chalk', across([-4, 1], [7, 0.6]));
}

function paintHedgehog(pen: Pen): void {
  pen.solid(
    '-10,0 -13,-3 -10,-4 -12,-8 -8,-8 -8,-12 -4,-10 -2,-14 0,-10 4,-12 4,-8 8,-8 6,0',
    'feather',
    (x, y) => (Math.floor(x - y + 99) % 3 ? 0.6 : 0.1),
  );
  pen.solid('4,0 ~3,-8 8,-6 15,-2 9,0', 'skin', 0.9);
  pen.ink(box(8, -4, 1, 1));
  pen.fill(repeated(box(-6, 1, 3, 1), 2, 9), 'skin');
}

export function paintRoadblock(pen: Pen): void {
  pen.fill(band(0, 48), 'lapis', down([0, 0.9], [48, 0.4]));
  paintStarlight(pen, 30, 256, 24);
  pen.at(0, -4).fill('219,4 ~208,4 208,12 ~209,21 221,19 ~213,16 214,11 ~214,6', 'chalk', 1);
  pen.fill([...cloud(62, 14, 0.95), ...cloud(172, 13, 0.75)], 'cobalt', down([4, 0.7], [20, 0.35]));
  pen.fill(band(48), 'emerald', down([48, 0.03], [96, 0.22]));
  for (const [x, height] of [
    [6, 44],
    [24, 32],
    [236, 30],
    [252, 46],
  ] as const)
    for (const bough of pine(x, 52, height)) pen.solid(bough, 'emerald', 0.3);
  pen.fill('104,48 152,48 256,64 256,96 0,96 0,64', 'soot', glow(128, 70, [0, 0.4], [40, 0.1], 3));
  paintBarrier(pen.at(24, 48));
  paintBarrier(pen.at(232, 48, -1));
  paintSign(pen.at(128, 40));
  for (const x of [12, 244]) paintCone(pen.at(x, 88));
  paintHedgehog(pen.at(104, 92));
}
