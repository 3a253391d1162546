import { band } from '../canvas';
import { down } from '../light';
import type { Pen } from '../pen';

export function paintShelf(pen: Pen): void {
  pen.fill(band(), 'orchid', down([0, 0.2], [96, 0.8]));
}

export const paintSmallShelf = paintShelf;
