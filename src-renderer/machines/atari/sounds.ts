import { range } from '../../../src-shared/numbers';
import { endOf, marksLanding, type Cue, type MarksCue, type Note } from '../../model/cue';
import type { MarksLand } from '../../model/landing';
import { floorTuneOf } from '../music/floor-tunes';
import { lockCall } from '../music/lock-calls';
import type { PartNote, Parts } from '../music/notation';
import { tuneOf } from '../music/tunes';
import { BOOT, COMMAND, KEY_EVERY_MS } from './boot';

const CLOCK_HZ = 63_920;
const LOUDEST = 15;
const CLICK = { hz: 980, cycles: 8 };

function tone(at: number, duration: number, divider: number, volume: number): Note {
  return { at, duration, hz: CLOCK_HZ / (2 * (divider + 1)), volume: volume / LOUDEST };
}

/** The key click comes from the console's own speaker line, not from a divider. */
function keyClick(at: number): Note {
  return { at, duration: (1000 * CLICK.cycles) / CLICK.hz, hz: CLICK.hz, volume: 0.4 };
}

export const MARK_EVERY_MS = 110;
export const MARKS_LAND: MarksLand = { first: MARK_EVERY_MS, every: MARK_EVERY_MS };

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
  [E3, C4, E4, A4],
  [C4, F4, A4, C5],
  [D4, G4, B4, D5],
  [C4, E4, G4, C5],
];
const CHORD_MS = 900;

/** The four voices come in one by one and ring together. */
const arpeggio = (chord: readonly number[], at: number): Note[] =>
  chord.flatMap((note, voice) => pluck(at + voice * 90, CHORD_MS - voice * 90, note, 6));

/** The pure tones go no lower, so three that clash stand in for a thud. */
const clunk = (at: number): Note[] =>
  [255, 232, 205].flatMap((divider) => pluck(at, 120, divider, 10));

/** Two voices a few dividers apart beat against each other as they rise. */
const creak = (at: number): Note[] =>
  range(14).flatMap((step) =>
    [150, 157].map((divider) => tone(at + step * 30, 20, divider - step * 4, 5)),
  );

/** Their periods stand in the exact ratios of a major chord, so even the highest are in tune. */
const COIN_DIVIDERS = [59, 47, 39, 29, 23, 19, 14];

const coins = (at: number): Note[] =>
  COIN_DIVIDERS.flatMap((divider, coin) => pluck(at + coin * 60, 180, divider, 9));

function endingOf(at: number, { status, triumph = 1, opensSafe }: MarksCue): Note[] {
  if (status === 'playing') return [];
  if (status === 'lost')
    return [G3, E3, C3].flatMap((note, n) => pluck(at + n * 240, 240, note, 10));
  if (opensSafe) return [...clunk(at), ...creak(at + 220), ...coins(at + 700)];
  return CHORDS.slice(-triumph).flatMap((chord, n) => arpeggio(chord, at + n * CHORD_MS));
}

/** Without a silence, two notes of one pitch would run together. */
const GAP_MS = 15;

/** Volumes out of 15, each held for an equal part of a note. The chip distorts if its voices total over 32. */
const ENVELOPES = { melody: [11, 9, 8, 6], bass: [7, 5, 3], harmony: [4, 3], alarm: [10] };

const dividerFor = (hz: number): number => Math.round(CLOCK_HZ / 2 / hz) - 1;

function played(part: readonly PartNote[], envelope: readonly number[]): Note[] {
  return part.flatMap(({ at, duration, hz }) => {
    const stepMs = Math.floor((duration - GAP_MS) / envelope.length);
    return envelope.map((volume, step) => tone(at + step * stepMs, stepMs, dividerFor(hz), volume));
  });
}

/** One voice plays the melody, and one each part behind it. */
function tuneNotes({ melody, backing }: Parts): Note[] {
  const [bass = [], ...harmonies] = backing;
  return [
    ...played(melody, ENVELOPES.melody),
    ...played(bass, ENVELOPES.bass),
    ...played(harmonies.flat(), ENVELOPES.harmony),
  ];
}

/** Nine beeps a second near 940 Hz, one for each sector read. */
const SECTOR = { divider: 33, ms: 68, everyMs: 1000 / 9 };

function bootNotes(): Note[] {
  const sectors = Math.floor((BOOT.end - BOOT.loading) / SECTOR.everyMs);
  return [
    ...range(COMMAND.length).map((key) => keyClick(BOOT.typing + (key + 1) * KEY_EVERY_MS)),
    ...range(sectors).map((n) =>
      tone(BOOT.loading + n * SECTOR.everyMs, SECTOR.ms, SECTOR.divider, 6),
    ),
  ];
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
      return tuneNotes(tuneOf(cue.prize));
    case 'floor':
      return tuneNotes(floorTuneOf(cue.floor));
    case 'marks': {
      const { score, waited: first = score, status, isAlarmed } = cue;
      const marks = marksLanding(cue);
      const landing = [
        ...(first.exact === 0 && first.near === 0 ? pluck(0, 180, C3, 10) : []),
        ...marks.flatMap((mark, place) =>
          pluck((place + 1) * MARK_EVERY_MS, 90, mark === 'exact' ? C6 : G4, 10),
        ),
      ];
      const ending = endingOf((marks.length + 2) * MARK_EVERY_MS, cue);
      // Sooner, a lock's call would tell that no mark is coming.
      const landed = Math.max(endOf(landing), MARK_EVERY_MS);
      const call = status === 'playing' ? lockCall(cue, landed) : [];
      return [...landing, ...played(call, isAlarmed ? ENVELOPES.alarm : ENVELOPES.bass), ...ending];
    }
  }
}
