// Reads a part: one voice's notes, written as `C4 F#4:2 -:3 | Bb3`. A number after the colon is a
// length in ticks, which is otherwise 1. `-` is a rest, and bar lines are only for the reader.

/** Times are in milliseconds. */
export interface PartNote {
  readonly at: number;
  readonly duration: number;
  readonly hz: number;
}

export interface Tune {
  readonly tickMs: number;
  /** The Spectrum plays only this. */
  readonly melody: string;
  /** The bass first. At most three parts. */
  readonly backing: readonly string[];
}

export interface Parts {
  readonly melody: readonly PartNote[];
  readonly backing: readonly (readonly PartNote[])[];
}

const MIDDLE_C = { hz: 261.63, octave: 4 };
/** Each letter stands at its number of semitones above C. */
const LETTERS = 'C D EF G A B';

function hzOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  const semitones =
    LETTERS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
  return MIDDLE_C.hz * 2 ** (Number(octave) - MIDDLE_C.octave + semitones / 12);
}

export function readPart(part: string, tickMs: number): PartNote[] {
  const notes: PartNote[] = [];
  let at = 0;
  for (const word of part.trim().split(/[\s|]+/)) {
    const [name = '', ticks = '1'] = word.split(':');
    const duration = Number(ticks) * tickMs;
    if (name !== '-') notes.push({ at, duration, hz: hzOf(name) });
    at += duration;
  }
  return notes;
}

export const readTune = ({ tickMs, melody, backing }: Tune): Parts => ({
  melody: readPart(melody, tickMs),
  backing: backing.map((part) => readPart(part, tickMs)),
});
