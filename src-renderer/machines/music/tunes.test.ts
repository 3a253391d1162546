import { describe, expect, test } from 'vitest';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { endOf } from '../../model/cue';
import { machineById } from '..';
import { readPart } from './notation';
import { tuneOf } from './tunes';

const TAPES = [1, 2, 3, 4, 5, 6, 7];
const PRIZES = [...TAPES, 'vault', 'podium'];

const notesOf = (machine, prize) => machineById(machine).notesFor({ kind: 'tune', prize });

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

test.each(PRIZES)('the parts of tune %s end together', (prize) => {
  const { melody, backing } = tuneOf(prize);
  for (const part of backing) expect(endOf(part)).toBe(endOf(melody));
});

test.each([0, 8])('there is no tune %i', (tape) => {
  expect(() => tuneOf(tape)).toThrow(`no tune for tape ${tape}`);
});

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  test("the tapes' tunes last five to nine seconds, and the last is the longest", () => {
    const lengths = TAPES.map((tape) => endOf(notesOf(machine, tape)));
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(5000);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(9000);
    expect(lengths.at(-1)).toBe(Math.max(...lengths));
  });

  test.each([
    ['vault', 10_000],
    ['podium', 8000],
  ])('tune %s lasts over five seconds and under %i ms', (prize, limit) => {
    const length = endOf(notesOf(machine, prize));
    expect(length).toBeGreaterThan(5000);
    expect(length).toBeLessThan(limit);
  });

  test('the tunes differ from their first notes', () => {
    const openingOf = (prize) =>
      notesOf(machine, prize)
        .slice(0, 12)
        .map(({ hz }) => hz);
    expect(new Set(PRIZES.map((prize) => openingOf(prize).join())).size).toBe(PRIZES.length);
  });
});

test.each(PRIZES)('the Spectrum plays tune %s on one beeper', (prize) => {
  expect(mostVoices(notesOf('spectrum', prize))).toBe(1);
});

test('the Atari backs every tune, and saves its fourth voice for the finales', () => {
  expect(PRIZES.map((prize) => mostVoices(notesOf('atari', prize)))).toEqual([
    3, 2, 3, 3, 3, 4, 4, 4, 4,
  ]);
});

test.each(PRIZES)('the Atari plays tune %s in tune, on 8-bit dividers', (prize) => {
  for (const { hz } of notesOf('atari', prize)) {
    const divider = 63_920 / (2 * hz) - 1;
    expect(divider).toBeCloseTo(Math.round(divider));
    expect(divider).toBeLessThanOrEqual(255);
    const semitones = 12 * Math.log2(hz / 440);
    expect(Math.abs(semitones - Math.round(semitones))).toBeLessThan(0.25);
  }
});
