import { band } from '../canvas';
import { down } from '../light';
import type { Pen } from '../pen';

export function paintFaceOff(pen: Pen): void {
  pen.fill(band(), 'scarlet', down([0, 0.2], [96, 0.8]));
}

export const paintSmallFaceOff = paintFaceOff;
