// A few notes for each lock, which follow a row's marks. They lie within the range of the tunes.
import type { Order } from '../../../src-shared/engine/score';
import type { LockId } from '../../../src-shared/lock-ids';
import type { MarksCue } from '../../model/cue';
import { readPart, type PartNote } from './notation';

const TICK_MS = 55;

const CALLS: Record<LockId, string> = {
  exact: 'A5 - A5',
  // The same for a true row and a false one.
  fibber: 'E5 Eb5 E5 Bb4:2',
  // The row's own order is its call.
  hilo: '-',
  late: 'G5 -:2 C4 -:2 G5 -:2 C4',
  stiff: 'C3:2 C#3:2 C3:2',
  strict: 'G4 C5:2',
  devious: 'F#4 F4 E4 Eb4 D4',
};

const ORDER_CALLS: Record<Order, string> = { higher: 'C4 G4 C5 G5:2', lower: 'G5 C5 G4 C4:2' };

const ALARM = 'A5:2 Eb5:2 A5:2 Eb5:3';

/** `start` is in milliseconds. */
export function lockCall(
  { score: { order }, locks = [], isAlarmed }: MarksCue,
  start: number,
): PartNote[] {
  const calls = isAlarmed ? [ALARM] : locks.map((id) => CALLS[id]);
  const parts = [...(order ? [ORDER_CALLS[order]] : []), ...calls];
  return readPart(['-', ...parts].join(' '), TICK_MS).map((note) => ({
    ...note,
    at: start + note.at,
  }));
}
