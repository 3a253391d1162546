// The Daily: a cockerel wakes the town, and the day's code arrives.
import { band } from '../canvas';
import { down, glow, masonry, plus, scales } from '../light';
import type { Pen } from '../pen';
import { around, bird } from '../scenes/props';
import { box, line, oval } from '../shape';
import { paintWindows, rays } from './props';

/** The top of its head is the origin, and its feet are 40 below. */
function paintCockerel(pen: Pen): void {
  for (const [feather, ramp] of [
    ['-14,22 ~-18,-4 -31,2 ~-36,5 -36,11', 'slate'],
    ['-14,23 ~-24,4 -33,13 ~-36,17 -35,22', 'lapis'],
    ['-14,24 ~-26,14 -30,23 ~-31,27 -29,30', 'slate'],
    ['-14,26 ~-24,22 -24,32', 'tile'],
  ] as const)
    pen.solid(line(feather, 4, 1), ramp, 0.8);
  pen.stroke('-8,31 -9,39 -5,39 | -2,31 -1,39 3,39', 1.4);
  pen.solid(
    '-3,6 5,6 ~11,20 6,27 ~2,33 -6,33 ~-16,32 -18,17 ~-9,23 -5,14',
    'gloom',
    plus(down([8, 0.9], [34, 0.3]), scales(0.25, 4, 4)),
  );
  pen.solid('1,19 ~2,29 -6,28 -14,23 ~-6,22', 'tile', 0.7);
  pen.solid('-4,9 ~-5,0 1,0 ~5,0 5,3 6,9 8,16 4,14 2,17 0,14 -3,17 -4,14 -7,16', 'gloom', 1);
  pen.ink('5,1 13,0 7,4.5 12,8 5,7');
  pen.fill(box(1, 3, 2, 2), 'ivory', 1);
  pen.fill('-4,0 -8,-4 -4,-4 -4,-8 -1,-5 2,-8 3,-4 7,-6 5,0', 'scarlet', 0.7);
}

/** 40 by 24, from the origin. */
function paintEnvelope(pen: Pen): void {
  pen.solid(box(1, 1, 38, 22), 'chalk', down([0, 1], [24, 0.8]));
  pen.stroke('1,1 19.5,13 38,1 | 1,22 13,10 | 38,22 26,10');
  pen.fill(box(16, 8, 8, 8), 'chalk', 0.9);
  pen.fill(oval(20, 12, 4.2), 'scarlet', glow(19, 11, [0, 0.9], [4, 0.5]));
}

function paintTown(pen: Pen): void {
  pen.fill(
    '76,96 76,72 86,64 96,72 104,72 104,68 112,68 112,72 142,72 150,66 158,72 158,56 162,40 166,56 166,70 186,70 196,63 206,70 256,70 256,96',
    'lapis',
    0.7,
  );
  for (const roof of [
    '0,72 88,72 102,88 0,88',
    '106,92 118,80 150,80 162,92',
    '168,88 184,72 240,72 256,88',
  ])
    pen.solid(roof, 'scarlet', plus(0.6, masonry(0.6, 6, 4)));
  pen.ink('0,88 98,88 98,92 170,92 170,88 256,88 256,96 0,96');
  for (const x of [48, 224]) {
    pen.solid(box(x, 65, 16, 15), 'timber', plus(0.7, masonry(0.6, 8, 4)));
    pen.ink(box(x - 2, 64, 20, 2));
  }
  paintWindows(pen, '2,11 6,11 9,11 23,11 27,11 29,11');
}

function paintSun(pen: Pen, x: number, y: number, radius: number): void {
  // The rays fade below the Spectrum's bands of dither, which they would break up.
  pen.lighten(rays(x, y, 14, 200), down([22, 0], [34, 0.11]));
  for (const way of around(18).filter((each) => each.y < -0.1)) {
    const at = (reach: number): string =>
      `${x + way.x * reach * radius},${y + way.y * reach * radius}`;
    pen.fill(line(`${at(1.15)} ${at(1.45)}`, 3, 0.5), 'sun', 0.8);
  }
  pen.fill(oval(x, y, radius), 'sun', down([y - radius, 1], [y + radius / 2, 0]));
}

export function paintSunrise(pen: Pen): void {
  pen.fill(band(), 'morning', (_, y) => (y < 24 ? y / 48 : 0.5 + (y - 24) / 110));
  paintSun(pen, 124, 60, 24);
  paintTown(pen);
  paintCockerel(pen.at(60, 32, 0.85));
  const wing = '20,10 ~24,-2 40,-3 ~39,2 35,3 ~37,6 31,8 ~32,12 26,12 ~25,16';
  for (const side of [-1, 1]) pen.at(204, 32, side).solid(wing, 'ivory', 0.95);
  paintEnvelope(pen.at(184, 32));
  pen.ink([...bird(86, 29, 0.8), ...bird(244, 52, 0.9), ...bird(12, 44, 0.7)]);
}

export function paintSmallSunrise(pen: Pen): void {
  pen.fill(band(), 'morning', down([0, 0.5], [32, 0.85]));
  paintSun(pen, 53, 27, 13);
  paintCockerel(pen.at(26, 8, 0.7));
}
