// Starting up: the timing of loading from tape, and its sound.
import { drawBelow, seededRandom } from '../../../src-shared/engine/random';
import type { Note } from '../../model/cue';

/** Milliseconds from power-on. */
export const BOOT = {
  greeting: 600,
  command: 950,
  pilot: 1250,
  header: 1750,
  secondPilot: 1850,
  data: 2200,
  loaded: 3300,
  end: 3800,
};

const CYCLES_PER_MS = 3500;
/** Pulse lengths in processor cycles. A pulse is half a wave. */
const PULSE = { pilot: 2168, firstSync: 667, secondSync: 735, zero: 855, one: 1710 };
const VOLUME = 0.45;

function pulses(at: number, cycles: number, count: number): Note {
  const ms = cycles / CYCLES_PER_MS;
  return { at, duration: ms * count, hz: 1000 / (2 * ms), volume: VOLUME };
}

/** A pilot tone, the sync pair, then bits until `end`. */
function block(start: number, dataAt: number, end: number): Note[] {
  const pilotWaves = Math.floor(((dataAt - start) * CYCLES_PER_MS) / PULSE.pilot / 2);
  const random = seededRandom('tape');
  const notes: Note[] = [];
  let at = start;
  const add = (cycles: number, count: number, sign = 1): void => {
    const note = pulses(at, cycles, count);
    notes.push({ ...note, volume: note.volume * sign });
    at += note.duration;
  };
  add(PULSE.pilot, pilotWaves * 2);
  add(PULSE.firstSync, 1);
  add(PULSE.secondSync, 1, -1);
  while (at < end - 1) add(drawBelow(random, 3) === 0 ? PULSE.one : PULSE.zero, 2);
  return notes;
}

export const tapeNotes = (): Note[] => [
  ...block(BOOT.pilot, BOOT.header, BOOT.secondPilot),
  ...block(BOOT.secondPilot, BOOT.data, BOOT.loaded),
];
