import { band } from '../canvas';
import { down } from '../light';
import type { Pen } from '../pen';

export function paintDen(pen: Pen): void {
  pen.fill(band(), 'cream', down([0, 0.2], [96, 0.8]));
}
