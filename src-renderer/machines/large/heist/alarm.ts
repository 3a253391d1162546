import type { Rect } from '../../../model/framebuffer';
import type { Moment } from '../../display/moment';
import type { Sheet } from '../sheet';
import { pictureIn } from './pictures';

/** Two flashes a second. */
const RING = { everyMs: 250, swings: 6 };

/** True for every other beat of the moment after a move, and false at rest. */
export const isOffBeat = ({ calm, sinceMove }: Moment): boolean =>
  !calm && sinceMove.steps(0, RING.everyMs, RING.swings) % 2 === 1;

/** Two cells by two. */
export function paintAlarm(sheet: Sheet, area: Rect, moment: Moment): void {
  const { skin } = sheet;
  const bell = isOffBeat(moment)
    ? pictureIn(skin, 'bell', 'gold')
    : pictureIn(skin, 'ringing-bell', 'red');
  sheet.place(bell, area, 'drawing', 'alarm');
}
