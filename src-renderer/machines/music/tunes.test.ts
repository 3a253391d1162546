import { describe, expect, test } from 'vitest';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { endOf } from '../../model/cue';
import { machineById } from '..';
import { readPart } from './notation';
import { tuneOf } from './tunes';

const TAPES = [1, 2, 3, 4, 5, 6];

const notesOf = (machine, tape) => machineById(machine).notesFor({ kind: 'tune', tape });

const mostVoices = (notes) =>
  Math.max(
    ...notes.map(
      ({ at }) => notes.filter((note) => note.at <= at && at < note.at + note.duration).length,
    ),
  );

test('a part has pitches, lengths, rests and bar lines', () => {
  const notes = readPart('A4 -:2 | Bb3:3 A#3', 100);
  expect(notes.map(({ at, duration, hz }) => [at, duration, Math.round(hz)])).toEqual([
    [0, 100, 440],
    [300, 300, 233],
    [600, 100, 233],
  ]);
  expect(() => readPart('H4', 100)).toThrow('"H4" is not a note');
});

test.each(TAPES)('the parts of tune %i end together', (tape) => {
  const { melody, backing } = tuneOf(tape);
  for (const part of backing) expect(endOf(part)).toBe(endOf(melody));
});

test.each([0, 7])('there is no tune %i', (tape) => {
  expect(() => tuneOf(tape)).toThrow(`no tune for tape ${tape}`);
});

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  test('the tunes last five to nine seconds, and the last is the longest', () => {
    const lengths = TAPES.map((tape) => endOf(notesOf(machine, tape)));
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(5000);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(9000);
    expect(lengths.at(-1)).toBe(Math.max(...lengths));
  });

  test('the tunes differ from their first notes', () => {
    const openingOf = (tape) =>
      notesOf(machine, tape)
        .slice(0, 12)
        .map(({ hz }) => hz);
    expect(new Set(TAPES.map((tape) => openingOf(tape).join())).size).toBe(TAPES.length);
  });
});

test.each(TAPES)('the Spectrum plays tune %i on one beeper', (tape) => {
  expect(mostVoices(notesOf('spectrum', tape))).toBe(1);
});

test('the Atari backs every tune, and saves its fourth voice for the last', () => {
  expect(TAPES.map((tape) => mostVoices(notesOf('atari', tape)))).toEqual([3, 2, 3, 3, 3, 4]);
});

test.each(TAPES)('the Atari plays tune %i in tune, on 8-bit dividers', (tape) => {
  for (const { hz } of notesOf('atari', tape)) {
    const divider = 63_920 / (2 * hz) - 1;
    expect(divider).toBeCloseTo(Math.round(divider));
    expect(divider).toBeLessThanOrEqual(255);
    const semitones = 12 * Math.log2(hz / 440);
    expect(Math.abs(semitones - Math.round(semitones))).toBeLessThan(0.25);
  }
});
