// A prize's tune on the one beeper, which has only the melody and no volume to shape it with.
import type { Note } from '../../model/cue';
import type { Prize } from '../../model/prize';
import { tuneOf } from '../music/tunes';

/** Without a silence, two notes of one pitch would run together. */
const GAP_MS = 24;

export const tuneNotes = (prize: Prize): Note[] =>
  tuneOf(prize).melody.map((note) => ({ ...note, duration: note.duration - GAP_MS, volume: 1 }));
