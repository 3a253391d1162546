// Eyes, brows, mouths and signs, which show a mood on any face.
import type { RivalMood } from '../../../../model/rival-view';
import { ball, paintTwinkles, query, repeated } from '../pages/props';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { box, line, oval, placed } from '../shape';

/** Draws about the middle of a square of 64. Its colours change only at the edges of the Spectrum's cells. */
export type Portrait = (pen: Pen, mood: RivalMood) => void;

/** A lamp with a radius of 7, in a dark socket. `side` is -1 on the left and 1 on the right. */
export function paintLampEye(pen: Pen, mood: RivalMood, ramp: RampName, side: number): void {
  if (mood === 'gloating') {
    pen.stroke('-5.5,2 ~-0.5,-9 4.5,2', 3, ramp, 1);
    return;
  }
  if (mood === 'beaten') {
    pen.stroke('-5,-5 4,4 | 4,-5 -5,4', 2.5, ramp, 0.7);
    return;
  }
  pen.fill(oval(0, 0, 6.5), ramp, (x, y) => 0.2 + ball(0, 0, 7)(x, y));
  if (mood === 'thinking') pen.ink(oval(2, -2.5, 2.8));
  if (mood === 'stumped') pen.stroke(SPIRAL, 1.2);
  if (mood === 'confident') {
    pen.ink(oval(-1.5, 1, 2.8));
    pen.ink(`${-7 * side},0 ${7 * side},-4 ${4 * side},-7.5 ${-6 * side},-7.5`);
  }
}

const SPIRAL = '-1,0 ~1,-2 2,0 ~2,3 -1,3 ~-4,2.5 -4,-1 ~-3,-4.5 0,-4.5 ~4,-4 5.5,0';

const BROWS: Record<RivalMood, string> = {
  thinking: '-14,1 -4,1 | 3,-1 ~8,-4 13,-1',
  confident: '-14,-2 -3,2 | 2,2 13,-2',
  stumped: '-14,1 -4,-3 | 3,-3 13,1',
  gloating: '-14,0 ~-9,-4 -4,-1 | 3,-1 ~8,-4 13,0',
  beaten: '-15,2 -4,-1 | 3,-1 14,2',
};

export const paintBrows = (pen: Pen, mood: RivalMood): void => pen.stroke(BROWS[mood], 2);

/** 24 wide and 11 high, down from its origin. */
export function paintMouth(pen: Pen, mood: RivalMood, teeth: RampName): void {
  switch (mood) {
    case 'thinking':
      pen.stroke('0,5 8,4', 2.5);
      break;
    case 'confident':
      pen.ink('-11,3 12,0 ~11,9 0,8 ~-8,8');
      pen.fill('-8,4 10,1.6 ~9,7.5 0,6.6 ~-5,6.6', teeth, 1);
      pen.ink(repeated(box(-3, 2, 1, 6), 3, 4));
      break;
    case 'stumped':
      pen.stroke('-11,6 -7,3 -3,6 1,3 5,6 9,3', 2);
      break;
    case 'gloating':
      pen.ink('-13,0 13,0 ~11,12 0,12 ~-11,12');
      pen.fill(repeated(box(-9.5, 1, 3, 3), 5, 4), teeth, 1);
      break;
    case 'beaten':
      pen.stroke('-8,8 ~-0.5,-1 7,8', 2);
  }
}

/** In the top corners: dots, a question mark, stars or rain. */
export function paintMoodSign(pen: Pen, mood: RivalMood): void {
  if (mood === 'thinking')
    pen.solid([...oval(19, -26, 1.5), ...oval(27, -27, 3.5), ...oval(28, -19, 1.5)], 'chalk', 1);
  if (mood === 'stumped') {
    pen.solid(placed(query(), 28, -24), 'chalk', 1);
    pen.solid(placed(query(), -27, -24), 'chalk', 1);
  }
  if (mood === 'gloating') paintTwinkles(pen, '-4,-4 3,-4 -4,-2 3,-2', 'lemon');
  if (mood === 'beaten')
    pen.fill(
      repeated(repeated(line('-27,-30 -29,-25 | -30,-20 -31,-17'), 2, 57), 3, 0, 16),
      'aqua',
      0.8,
    );
}
