import type { Status } from '../../../src-shared/engine/board';
import { range } from '../../../src-shared/numbers';
import type { Triumph } from '../../model/board-view';
import type { Cue, Note } from '../../model/cue';
import { bootNotes } from './boot';
import { keyClick, tone } from './pokey';
import { tuneNotes } from './tune';

export const MARK_EVERY_MS = 110;

/** The clock divider that comes nearest to each note. */
const [C3, E3, G3] = [243, 193, 162];
const [C4, D4, E4, F4, G4, A4, B4] = [121, 108, 96, 91, 81, 72, 64];
const [C5, D5, C6] = [60, 53, 29];

/** A note that dies away in three steps of volume. */
const pluck = (at: number, duration: number, divider: number, volume: number): Note[] =>
  range(3).map((step) =>
    tone(at + (step * duration) / 3, duration / 3, divider, Math.ceil(volume / 2 ** step)),
  );

/** A greater win plays more of the chords, and every one ends on the last. */
const CHORDS = [
  [C4, F4, A4, C5],
  [D4, G4, B4, D5],
  [C4, E4, G4, C5],
];
const CHORD_MS = 900;

/** The four voices come in one by one and ring together. */
const arpeggio = (chord: readonly number[], at: number): Note[] =>
  chord.flatMap((note, voice) => pluck(at + voice * 90, CHORD_MS - voice * 90, note, 6));

function endingOf(at: number, status: Status, triumph: Triumph = 1): Note[] {
  if (status === 'playing') return [];
  if (status === 'lost')
    return [G3, E3, C3].flatMap((note, n) => pluck(at + n * 240, 240, note, 10));
  return CHORDS.slice(-triumph).flatMap((chord, n) => arpeggio(chord, at + n * CHORD_MS));
}

export function notesFor(cue: Cue): Note[] {
  switch (cue.kind) {
    case 'key':
    case 'choose':
      return [keyClick(0)];
    case 'refuse':
      return [tone(0, 140, 255, 6), tone(0, 140, 240, 6)];
    case 'boot':
      return bootNotes();
    case 'tune':
      return tuneNotes(cue.prize);
    case 'marks': {
      const { exact, near } = cue.score;
      const marks = range(exact + near).flatMap((place) =>
        pluck((place + 1) * MARK_EVERY_MS, 90, place < exact ? C6 : G4, 10),
      );
      const ending = endingOf((exact + near + 2) * MARK_EVERY_MS, cue.status, cue.triumph);
      return [...(marks.length > 0 ? marks : pluck(0, 180, C3, 10)), ...ending];
    }
  }
}
