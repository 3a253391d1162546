import { range } from '../../../src-shared/numbers';
import { endOf, marksLanding, type Cue, type MarksCue, type Note } from '../../model/cue';
import { landsAfter, type MarksLand } from '../../model/landing';
import { floorTuneOf } from '../music/floor-tunes';
import { lockCall } from '../music/lock-calls';
import type { PartNote } from '../music/notation';
import { tuneOf } from '../music/tunes';
import { tapeNotes } from './tape';

/** How long Sinclair BASIC takes to run one statement. */
const STATEMENT_MS = 19;
const MARK_MS = 10;
/** The original's loop runs four statements for each mark. */
export const MARK_EVERY_MS = MARK_MS + 4 * STATEMENT_MS;
export const MARKS_LAND: MarksLand = { first: 0, every: MARK_EVERY_MS };

/** `BEEP seconds, pitch`, then the milliseconds of silence before the next. */
type Beep = readonly [seconds: number, pitch: number, rest?: number];

const EXACT_BEEP: Beep = [MARK_MS / 1000, 50, MARK_EVERY_MS - MARK_MS];
const NEAR_BEEP: Beep = [MARK_MS / 1000, 30, MARK_EVERY_MS - MARK_MS];
const FAILURE_TONE: Beep = [0.3, -12];
const tune = (seconds: number, ...pitches: number[]): Beep[] =>
  pitches.map((pitch) => [seconds, pitch]);

/** A greater win plays more of the phrases, and every one ends on the last. */
const FANFARE: readonly Beep[][] = [
  [...tune(0.07, 0, 4, 7, 12, 7, 4, 5, 9, 12, 17, 12, 9), [0.2, 19, 60]],
  [...tune(0.05, 7, 12, 16, 19, 16, 12, 9, 14, 17, 21, 17, 14), [0.18, 23, 60]],
  [...tune(0.09, 19, 19, 19), [0.24, 21], [0.24, 23, 60]],
  [...tune(0.09, 12, 16, 19), [0.3, 24]],
];
const DIRGE: Beep[] = [...tune(0.22, -5, -6, -7), [0.5, -12]];

const CLUNK: Beep[] = [
  [0.03, -14, 0],
  [0.08, -24, 110],
];
/** Scraps of tone too short to be notes, which come closer together as the door gathers speed. */
const CREAK = range(14).map((step): Beep => [0.012, 2 + step * 0.6, 24 - step]);
const COINS: Beep[] = [...tune(0.03, 24, 28, 31, 28, 31, 36, 40), [0.16, 43]];

function endingOf({ status, triumph = 1, opensSafe }: MarksCue): Beep[] {
  if (status === 'playing') return [];
  if (status === 'lost') return DIRGE;
  return opensSafe ? [...CLUNK, ...CREAK, ...COINS] : FANFARE.slice(-triumph).flat();
}

/** There is one beeper, so notes follow each other and never overlap. */
function inTurn(beeps: readonly Beep[]): Note[] {
  let at = 0;
  return beeps.map(([seconds, pitch, rest = STATEMENT_MS]) => {
    const note = { at, duration: seconds * 1000, hz: 261.63 * 2 ** (pitch / 12), volume: 1 };
    at += note.duration + rest;
    return note;
  });
}

/** Without a silence, two notes of one pitch would run together. */
const GAP_MS = 24;

const beeped = (part: readonly PartNote[]): Note[] =>
  part.map((note) => ({ ...note, duration: note.duration - GAP_MS, volume: 1 }));

export function notesFor(cue: Cue): Note[] {
  switch (cue.kind) {
    case 'key':
      return [];
    case 'choose':
      return inTurn([[0.004, 24]]);
    case 'refuse':
      return inTurn([[0.12, -20]]);
    case 'boot':
      return tapeNotes();
    case 'tune':
      // The beeper has one voice and one volume, so it plays only the melody.
      return beeped(tuneOf(cue.prize).melody);
    case 'floor':
      return beeped(floorTuneOf(cue.floor).melody);
    case 'marks': {
      const { score, status } = cue;
      const { exact = 0, near = 0 } = score;
      const marks = exact + near;
      // With some marks not shown, nothing is known to have missed.
      const missed = score.near === undefined ? 0 : cue.pegs - marks;
      const notes = inTurn([
        ...marksLanding(cue).map((mark) => (mark === 'exact' ? EXACT_BEEP : NEAR_BEEP)),
        ...(missed === cue.pegs ? [FAILURE_TONE] : []),
        // The original's FOR j=p TO PI: one rising beep for each mark not earned.
        ...range(missed).map((index): Beep => [0.04, 4 * (marks + index)]),
        ...endingOf(cue),
      ]);
      const landed = Math.max(endOf(notes), landsAfter(MARKS_LAND, marks));
      return status === 'playing' ? [...notes, ...beeped(lockCall(cue, landed))] : notes;
    }
  }
}
