// A prize's tune on the sound chip: a voice for the melody, and one for each part behind it.
import type { Note } from '../../model/cue';
import type { Prize } from '../../model/prize';
import type { PartNote } from '../music/notation';
import { tuneOf } from '../music/tunes';
import { tone } from './pokey';

/** The pitch at a divider of 0. Every other is this over the divider plus one. */
const HIGHEST_HZ = tone(0, 0, 0, 0).hz;
/** Without a silence, two notes of one pitch would run together. */
const GAP_MS = 15;

/** Volumes out of 15, each held for an equal part of a note. The chip distorts if its voices total over 32. */
const ENVELOPES = { melody: [11, 9, 8, 6], bass: [7, 5, 3], harmony: [4, 3] };

const dividerFor = (hz: number): number => Math.round(HIGHEST_HZ / hz) - 1;

function played(part: readonly PartNote[], envelope: readonly number[]): Note[] {
  return part.flatMap(({ at, duration, hz }) => {
    const stepMs = Math.floor((duration - GAP_MS) / envelope.length);
    return envelope.map((volume, step) => tone(at + step * stepMs, stepMs, dividerFor(hz), volume));
  });
}

export function tuneNotes(prize: Prize): Note[] {
  const { melody, backing } = tuneOf(prize);
  const [bass = [], ...harmonies] = backing;
  return [
    ...played(melody, ENVELOPES.melody),
    ...played(bass, ENVELOPES.bass),
    ...played(harmonies.flat(), ENVELOPES.harmony),
  ];
}
