import { range } from '../../../src-shared/numbers';
import type { Cue, Note } from '../../model/cue';
import { bootNotes } from './boot';
import { keyClick, tone } from './pokey';

export const MARK_EVERY_MS = 110;

/** Dividers, by the nearest note. */
const [C3, E3, G3, C4, E4, G4, C5, C6] = [243, 193, 162, 121, 96, 81, 60, 29];

/** A note that dies away in three steps of volume. */
const pluck = (at: number, duration: number, divider: number, volume: number): Note[] =>
  range(3).map((step) =>
    tone(at + (step * duration) / 3, duration / 3, divider, Math.ceil(volume / 2 ** step)),
  );

const ENDINGS: Record<'playing' | 'won' | 'lost', (at: number) => Note[]> = {
  playing: () => [],
  // The four voices come in one by one and ring together.
  won: (at) => [C4, E4, G4, C5].flatMap((note, n) => pluck(at + n * 90, 900 - n * 90, note, 6)),
  lost: (at) => [G3, E3, C3].flatMap((note, n) => pluck(at + n * 240, 240, note, 10)),
};

export function notesFor(cue: Cue): Note[] {
  switch (cue.kind) {
    case 'key':
    case 'choose':
      return [keyClick(0)];
    case 'refuse':
      return [tone(0, 140, 255, 6), tone(0, 140, 240, 6)];
    case 'boot':
      return bootNotes();
    case 'marks': {
      const { exact, near } = cue.score;
      const marks = range(exact + near).flatMap((place) =>
        pluck((place + 1) * MARK_EVERY_MS, 90, place < exact ? C6 : G4, 10),
      );
      const ending = ENDINGS[cue.status]((exact + near + 2) * MARK_EVERY_MS);
      return [...(marks.length > 0 ? marks : pluck(0, 180, C3, 10)), ...ending];
    }
  }
}
