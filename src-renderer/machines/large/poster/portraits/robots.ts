// The three robots.
import type { RivalMood } from '../../../../model/rival-view';
import { across, glow, mottle, plus } from '../light';
import { ball, paintBall, repeated, slab } from '../pages/props';
import type { Pen } from '../pen';
import { around } from '../scenes/props';
import { box, oval, paired, path, placed, type Shape } from '../shape';
import { paintBrows, paintLampEye, paintMouth, type Portrait } from './features';

function paintEyes(pen: Pen, mood: RivalMood, ramp: 'lemon' | 'emerald'): void {
  for (const side of [-1, 1]) paintLampEye(pen.at(8 * side, 0), mood, ramp, side);
}

const FUNNELS: Partial<Record<RivalMood, string>> = {
  gloating: '-15,-19 -3,-27 -3,-32 3,-32 3,-27 15,-19',
  beaten: '-17,-16 -9,-22 -3,-21 6,-26 13,-25 12,-21 7,-21 17,-16',
};

/** A dented tin can, with a funnel for a hat. */
export const paintRusty: Portrait = (pen, mood) => {
  pen.solid('-27,32 -22,27 22,27 27,32', 'timber', across([-27, 0.9], [27, 0.4]));
  pen.solid(repeated(box(-7, 23, 14, 2), 2, 0, 3), 'timber', 0.6);
  pen.solid(paired(path('24,-5 28,-6 30,-3 30,4 28,7 24,6')), 'chalk', 0.65, 1);
  pen.solid(
    '-22,-16 22,-16 23,2 21,7 23,11 22,21 ~0,25 -22,21 -23,0',
    'timber',
    plus(glow(-10, -4, [8, 1], [42, 0.36]), mottle(0.12, 5)),
  );
  pen.ink([...repeated(box(-20, -13, 2, 2), 5, 0, 7.5), ...repeated(box(18, -13, 2, 2), 3, 0, 7)]);
  pen.stroke('22,12 17,14 19,17 15,20');
  pen.solid(
    FUNNELS[mood] ?? '-17,-17 -4,-25 -5,-31 1,-32 2,-25 17,-17',
    'chalk',
    across([-8, 0.95], [17, 0.3]),
  );
  pen.ink(slab(-16, -8, 32, 16, 3));
  paintEyes(pen, mood, 'lemon');
  paintBrows(pen.at(0, -12), mood);
  paintMouth(pen.at(0, 9), mood, 'gloom');
  if (mood === 'gloating' || mood === 'confident')
    pen.fill([...box(-7, 10, 5, 5), ...box(1, 10, 5, 4)], 'chalk', 1);
};

function cog(x: number, y: number, radius: number, teeth: number, turn: number): Shape {
  const rim = around(4 * teeth, turn).map((point, index) => {
    const reach = index % 4 < 2 ? radius : radius - 3.5;
    return { x: point.x * reach, y: point.y * reach };
  });
  return placed([rim], x, y);
}

function paintCog(pen: Pen, x: number, y: number, radius: number, turn: number): void {
  pen.solid(
    cog(x, y, radius, Math.round(0.5 * radius) + 3, turn),
    'lemon',
    ball(x, y, 1.4 * radius),
  );
  pen.ink(oval(x, y, radius / 4));
}

/** A steel cabinet, with its works showing. */
export const paintGears: Portrait = (pen, mood) => {
  const turn = { thinking: 0, confident: 0.2, stumped: 0.4, gloating: 0.6, beaten: 0.1 }[mood];
  if (mood === 'beaten') {
    pen.stroke(
      '-8,-16 -13,-19 -5,-21 -14,-24 -7,-26 -16,-30 | 8,-16 4,-19 12,-20 8,-23',
      1.5,
      'chalk',
    );
    paintCog(pen, 15, -26, 6, turn);
  } else {
    paintCog(pen, -8, -20, 12, turn);
    paintCog(pen, 12, -20, 9, -turn);
  }
  pen.solid(slab(-30, 26, 60, 12, 4), 'aqua', across([-30, 0.8], [30, 0.35]), 1);
  pen.solid(paired(box(24, -6, 4, 14)), 'aqua', (_, y) => (Math.floor(y + 99) % 3 ? 0.7 : 0.1));
  pen.solid(
    '-23,-12 -20,-15 20,-15 23,-12 23,12 15,23 -15,23 -23,12',
    'aqua',
    glow(-10, -8, [8, 0.9], [48, 0.38]),
    1,
  );
  pen.ink(slab(-18, -8, 36, 16, 2));
  paintEyes(pen, mood, 'emerald');
  paintBrows(pen.at(0, -11.5), mood);
  pen.stroke('-22,9 -16,11 -14,22 | 21,9 15,11 13,22');
  paintMouth(pen.at(0, 10, 0.95), mood, 'aqua');
};

const ALMOND = '-15,0 ~0,-15 15,0 ~0,15';

function paintOraclesEye(pen: Pen, mood: RivalMood): void {
  if (mood === 'gloating') {
    pen.stroke('-13,4 ~-0.5,-12 12,4', 3.5, 'chalk', 1);
    return;
  }
  if (mood === 'beaten') {
    pen.stroke('-13,-3 ~-0.5,8 12,-3 | -9,1 -11,5 | -0.5,3 -0.5,7 | 8,1 10,5', 2, 'chalk', 0.7);
    return;
  }
  const [x, y, radius] = (
    { thinking: [4, -2, 5], confident: [0, 0, 6], stumped: [0, 0, 2] } as const
  )[mood];
  pen.fill(
    mood === 'stumped' ? oval(0, -2, 11, 10) : ALMOND,
    'chalk',
    glow(-2, -2, [5, 1], [17, 0.55]),
  );
  pen.ink(oval(x, y, radius));
  pen.fill(oval(x, y, radius - 1), 'tile', glow(x, y + 3, [0, 1], [8, 0.6]));
  pen.ink(oval(x, y, radius / 2.5));
  if (mood === 'stumped') pen.stroke('-10,-5 -6,-3 -5,-4 | 9,2 6,1 5,2 | 4,-11 3,-7 | -6,5 -4,3');
  else pen.fill(box(x - 3, y - 2, 2, 2), 'chalk', 1);
  if (mood === 'confident') pen.ink('-15,-8 15,-8 15,-4 0,-2 -15,-4');
}

const ORACLES_MOUTHS: Record<RivalMood, string> = {
  thinking: '-7,12 -5,12 | -1.5,12 0.5,12 | 4,12 6,12',
  confident: '-8,12 ~2,15 8,10',
  stumped: '-9,13 -6,10 -3,14 0,10 3,14 6,10 8,13',
  gloating: '-10,9 ~-0.5,21 9,9 -10,9 | -4,10 -4,14 | 3,10 3,14',
  beaten: '-7,15 ~-0.5,8 6,15',
};

/** One eye in a hood, over a crystal ball. */
export const paintOracle: Portrait = (pen, mood) => {
  const tip =
    mood === 'beaten' ? '~-20,-26 2,-27 ~16,-30 22,-20 15,-20' : '~-22,-22 0,-32 ~12,-27 17,-20';
  pen.solid('-31,32 ~-28,20 -16,18 16,18 ~28,20 31,32', 'orchid', across([-30, 0.7], [30, 0.3]));
  pen.solid(
    `-24,0 ${tip} ~24,-10 24,2 ~24,20 0,28 ~-24,20`,
    'orchid',
    glow(-12, -12, [6, 0.9], [52, 0.34]),
    2,
  );
  pen.ink('-17,0 ~-18,-14 0,-17 ~18,-14 17,0 ~18,16 0,19 ~-18,16');
  pen.solid('0,-24 5,-20 0,-16 -5,-20', 'lemon', mood === 'beaten' ? 0.3 : 0.95);
  paintOraclesEye(pen, mood);
  pen.stroke(ORACLES_MOUTHS[mood], 1.6, 'lemon', 0.95);
  paintBall(pen, 0, 32, 8, 'aqua');
};
