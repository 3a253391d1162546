// The two people of a duel.
import type { RivalMood } from '../../../../model/rival-view';
import { across, glow } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { box, oval, paired } from '../shape';
import { paintBrows, paintMouth, type Portrait } from './features';

const PUPILS = {
  thinking: [1.5, -1.5, 2],
  confident: [1, 0.5, 2.2],
  stumped: [0, 0, 1.2],
} as const;

function paintEye(pen: Pen, mood: RivalMood): void {
  if (mood === 'gloating' || mood === 'beaten') {
    pen.stroke(mood === 'gloating' ? '-4,1 ~-0.5,-4 3,1' : '-4,0 ~-0.5,3 3,0', 2);
    return;
  }
  const [x, y, radius] = PUPILS[mood];
  pen.solid(oval(0, 0, 4, mood === 'confident' ? 2.6 : 3.6), 'ivory', 1);
  pen.ink(oval(x, y, radius));
}

function paintHead(pen: Pen, mood: RivalMood, shirt: RampName): void {
  pen.solid('-28,32 ~-26,24 -8,24 8,24 ~26,24 28,32', shirt, across([-28, 0.9], [28, 0.4]));
  pen.solid(box(-6, 18, 12, 6), 'skin', 0.5);
  pen.solid(paired(oval(18, 3, 3.5, 4.5)), 'skin', 0.65);
  pen.solid(
    '-16,-16 16,-16 17,6 ~15,22 0,22 ~-15,22 -17,6',
    'skin',
    glow(-5, 0, [8, 0.88], [30, 0.42]),
  );
  for (const side of [-1, 1]) paintEye(pen.at(7.5 * side, 1), mood);
  paintBrows(pen.at(0, -5, 0.85), mood);
  pen.stroke('0,4 2,8 -1,8');
  paintMouth(pen.at(0, 11, 0.72), mood, 'ivory');
}

export const paintFirstPlayer: Portrait = (pen, mood) => {
  paintHead(pen, mood, 'scarlet');
  pen.solid(
    '-18,-4 -24,-12 -19,-14 -23,-23 -14,-22 -13,-30 -5,-25 1,-32 6,-25 15,-29 15,-21 23,-21 19,-14 23,-10 18,-4 16,-9 -16,-9',
    'hair',
    glow(-6, -22, [2, 1], [40, 0.45]),
  );
  pen.stroke('-9,-12 -7,-19 | 1,-12 3,-21 | 9,-12 12,-17');
};

export const paintSecondPlayer: Portrait = (pen, mood) => {
  pen.solid(
    '-18,-8 18,-8 ~30,6 27,21 ~20,24 14,20 -14,20 ~-20,24 -27,21 ~-30,6',
    'feather',
    glow(-20, 0, [0, 0.7], [60, 0.3]),
  );
  pen.stroke('-24,8 -23,19 | 23,8 22,19');
  paintHead(pen, mood, 'emerald');
  pen.solid(
    '-19,-10 ~-20,-29 0,-29 ~20,-29 19,-10',
    'emerald',
    glow(-7, -22, [2, 0.95], [34, 0.4]),
  );
  pen.stroke('-1,-28 ~-8,-22 -8,-14 | 0,-28 ~7,-22 7,-14');
  pen.solid('-29,-9 ~-24,-15 -8,-14 19,-13 19,-9', 'emerald', 0.75);
};
