// POKEY, the sound chip, has four square waves at sixteen volumes. Each divides one clock to get its pitch.
import type { Note } from '../../model/cue';

const CLOCK_HZ = 63_920;
const LOUDEST = 15;
const CLICK = { hz: 980, cycles: 8 };

export function tone(at: number, duration: number, divider: number, volume: number): Note {
  return { at, duration, hz: CLOCK_HZ / (2 * (divider + 1)), volume: volume / LOUDEST };
}

/** The key click comes from the console's own speaker line, not from a divider. */
export function keyClick(at: number): Note {
  return { at, duration: (1000 * CLICK.cycles) / CLICK.hz, hz: CLICK.hz, volume: 0.4 };
}
