import { band } from '../canvas';
import { down } from '../light';
import type { Pen } from '../pen';

export function paintRooftops(pen: Pen): void {
  pen.fill(band(), 'cobalt', down([0, 0.2], [96, 0.8]));
}

export const paintSmallRooftops = paintRooftops;
