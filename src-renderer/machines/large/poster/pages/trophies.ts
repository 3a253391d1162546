// The trophy cabinet's niches, and the cups on the podium of high scores.
import type { Trophy } from '../../../../model/records-view';
import type { Cells } from '../canvas';
import { across, down, glow } from '../light';
import type { Pen, Scene } from '../pen';
import type { RampName } from '../ramp';
import { star } from '../scenes/props';
import { box, oval, paired, path } from '../shape';
import { ball, paintTwinkles, rays, repeated, slab } from './props';
import { paintCup, polish } from './shelf';

export type Showpiece = Trophy | 'books' | 'first' | 'second' | 'third';

/** Gives the ramp to draw with, in place of a thing's own. */
type Tint = (ramp: RampName) => RampName;
/** It stands on the origin. Its colours change only at the edges of cells, for the Spectrum's sake. */
type Piece = (pen: Pen, tint: Tint) => void;

const paintStars: Piece = (pen, tint) => {
  for (const side of [-1, 1]) {
    pen.stroke(`${3 * side},-9 ~${20 * side},-8 ${23 * side},-16`, 1.5, tint('lemon'), 0.6);
    pen.solid(star(23 * side, -17, 8), tint('lemon'), ball(23 * side, -17, 10));
  }
  pen.solid(box(-2, -20, 4, 12), tint('lemon'), polish);
  pen.solid('-11,-7 11,-7 15,0 -15,0', tint('emerald'), polish, 1);
  pen.solid(star(0, -28, 18), tint('lemon'), ball(0, -28, 22), 2);
  pen.stroke(
    '0,-43 0,-28 14,-33 | 0,-28 9,-16 | 0,-28 -9,-16 | 0,-28 -14,-33',
    1,
    tint('lemon'),
    0.3,
  );
};

const paintFlame: Piece = (pen, tint) => {
  pen.solid(
    '-12,-17 ~-21,-26 -13,-37 -10,-31 ~-10,-41 2,-47 ~0,-39 7,-34 11,-41 ~22,-26 12,-17',
    tint('fire'),
    glow(0, -19, [4, 0.74], [24, 0.33]),
  );
  pen.fill(
    '-6,-17 ~-10,-25 -1,-33 ~0,-27 4,-26 ~9,-22 6,-17',
    tint('fire'),
    down([-33, 0.66], [-17, 0.8]),
  );
  pen.solid(paired(path('0,-9 3,-9 ~2,-4 10,-3 10,0 0,0')), tint('chalk'), polish);
  pen.solid(paired(path('0,-15 18,-15 ~15,-7 0,-7')), tint('chalk'), polish, 1);
};

const paintTarget: Piece = (pen, tint) => {
  pen.stroke('-8,-12 -15,0 | 7,-12 14,0', 3, tint('scarlet'), 0.6);
  pen.solid(oval(0, -25, 19), tint('scarlet'), ball(0, -25, 34), 1);
  for (const [radius, ramp] of [
    [13, 'chalk'],
    [9, 'scarlet'],
    [5, 'chalk'],
  ] as const)
    pen.fill(oval(0, -25, radius), tint(ramp), tint(ramp) === ramp ? 0.9 : radius / 9 - 0.3);
  pen.stroke('0,-26 17,-26', 2, tint('scarlet'), 0.55);
  pen.stroke('17,-26 31,-26', 2, tint('aqua'));
  pen.fill('24,-26 27,-31 33,-31 30,-25 33,-19 27,-19', tint('aqua'), 0.9);
};

const paintBigCup: Piece = (pen, tint) => {
  for (const side of [-1, 1]) {
    const coins = repeated(box(32 * side - 6, -3, 12, 2), side < 0 ? 4 : 3, 0, -3);
    pen.solid(coins, tint('lemon'), across([32 * side - 6, 1], [32 * side + 8, 0.5]));
  }
  paintCup(pen.at(0, 0, 1.42), tint('lemon'));
};

const BOOKS = [
  ['scarlet', -28, 54],
  ['emerald', -22, 50],
  ['lemon', -26, 46],
  ['orchid', -18, 42],
] as const;

const paintBooks: Piece = (pen) => {
  BOOKS.forEach(([ramp, left, width], index) => {
    const top = -8 * (index + 1);
    pen.solid(slab(left, top + 1, width, 7, 1), ramp, down([top, 1], [top + 8, 0.5]));
    pen.ink([left + 4, left + width - 8].flatMap((x) => repeated(box(x, top, 1, 8), 2, 3)));
    pen.ink(repeated(box(left + 14, top + 4, 4, 1), (width - 26) / 6, 6));
  });
};

/** One of three that hang side by side. A rival's face is stamped on it. */
const paintMedal: Piece = (pen, tint) => {
  pen.solid('-14,-48 -5,-48 5,-32 -5,-32', tint('scarlet'), 0.55);
  pen.solid('14,-48 5,-48 -5,-32 5,-32', tint('scarlet'), 0.85);
  pen.solid(oval(0, -16, 15), tint('lemon'), glow(-4, -20, [12, 0.92], [22, 0.45]), 1);
  pen.lighten(oval(0, -16, 12.5), 0.1);
};

const cupOf =
  (metal: RampName): Piece =>
  (pen, tint) =>
    paintCup(pen, tint(metal));

const NICHE: Cells = { columns: 10, rows: 6 };
const WIDE_NICHE: Cells = { ...NICHE, columns: 12 };
const STEP: Cells = { columns: 10, rows: 4 };

const SHOWPIECES: Record<Showpiece, readonly [Cells, Piece, glow: RampName]> = {
  stars: [NICHE, paintStars, 'slate'],
  streak: [NICHE, paintFlame, 'tile'],
  run: [WIDE_NICHE, paintBigCup, 'lapis'],
  rivals: [{ ...NICHE, columns: 4 }, paintMedal, 'lapis'],
  skill: [NICHE, paintTarget, 'slate'],
  books: [{ ...NICHE, rows: 5 }, paintBooks, 'gloom'],
  first: [{ ...STEP, columns: 12 }, cupOf('lemon'), 'lapis'],
  second: [STEP, cupOf('chalk'), 'lapis'],
  third: [STEP, cupOf('timber'), 'lapis'],
};

export const cellsOfShowpiece = (name: Showpiece): Cells => SHOWPIECES[name][0];

/** A post and half an arch, from the top left corner of a niche. */
function paintPost(pen: Pen, height: number): void {
  pen.solid(
    `0,0 20,0 20,1 ~4,2 3,16 3,${height} 0,${height}`,
    'timber',
    across([0, 0.6], [6, 0.9]),
  );
}

/** What has yet to be won is only a shadow of itself. */
export const showpieceScene =
  (name: Showpiece, isWon: boolean): Scene =>
  (pen) => {
    const [{ columns, rows }, paint, light] = SHOWPIECES[name];
    const [width, height] = [8 * columns, 8 * rows];
    const middle = { x: width / 2, y: height / 2 };
    const isInNiche = rows > STEP.rows && name !== 'rivals';
    const lit = glow(middle.x, middle.y, [6, isWon ? 0.8 : 0.15], [middle.x, 0.1]);
    pen.fill(box(0, 0, width, height), isWon ? light : 'lapis', lit);
    if (isWon) pen.lighten(rays(middle.x, middle.y, 10, width), 0.18);
    if (isInNiche)
      for (const side of [1, -1]) paintPost(pen.at(side > 0 ? 0 : width, 0, side), height);
    paint(pen.at(middle.x, height), (ramp) => (isWon ? ramp : 'night'));
    if (isWon && name !== 'rivals' && name !== 'books')
      paintTwinkles(pen, `1,1 ${columns - 2},${name === 'skill' ? 4 : 1}`, 'chalk');
  };
