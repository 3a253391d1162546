import { band } from '../canvas';
import { down } from '../light';
import type { Pen } from '../pen';

export function paintBedroom(pen: Pen): void {
  pen.fill(band(), 'cobalt', down([0, 0.2], [96, 0.8]));
}
