import { band } from '../canvas';
import { down } from '../light';
import type { Pen } from '../pen';

export function paintBench(pen: Pen): void {
  pen.fill(band(), 'timber', down([0, 0.2], [96, 0.8]));
}
