import { band } from '../canvas';
import { down } from '../light';
import type { Pen } from '../pen';

export function paintDesk(pen: Pen): void {
  pen.fill(band(), 'emerald', down([0, 0.2], [96, 0.8]));
}

export const paintSmallDesk = paintDesk;
