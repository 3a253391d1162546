import { describe, expect, test } from 'vitest';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { endOf } from '../../model/cue';
import { machineById } from '..';
import { floorTuneOf } from './floor-tunes';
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

describe("the floors' tunes", () => {
  const FLOORS = [1, 2, 3];
  const floorNotes = (machine, floor) => machineById(machine).notesFor({ kind: 'floor', floor });

  test.each(FLOORS)('the parts of floor %i end together, and lie from C3 to A5', (floor) => {
    const { melody, backing } = floorTuneOf(floor);
    const [lowest, highest] = readPart('C3 A5', 1);
    for (const part of backing) expect(endOf(part)).toBe(endOf(melody));
    for (const { hz } of [melody, ...backing].flat()) {
      expect(hz).toBeGreaterThanOrEqual(lowest.hz);
      expect(hz).toBeLessThanOrEqual(highest.hz);
    }
  });

  test.each([0, 4])('there is no floor %i', (floor) => {
    expect(() => floorTuneOf(floor)).toThrow(`no tune for floor ${floor}`);
  });

  test.each(MACHINE_IDS)('last four to six seconds on the %s', (machine) => {
    const lengths = FLOORS.map((floor) => endOf(floorNotes(machine, floor)));
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(4000);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(6000);
  });

  test("differ from each other, and from the prizes', in their first notes", () => {
    const openings = [...FLOORS.map(floorTuneOf), ...PRIZES.map(tuneOf)].map(({ melody }) =>
      melody
        .slice(0, 4)
        .map(({ hz }) => hz)
        .join(),
    );
    expect(new Set(openings).size).toBe(openings.length);
  });

  test('have one voice on the Spectrum, and one more for each floor on the Atari', () => {
    const voicesOn = (machine) => FLOORS.map((floor) => mostVoices(floorNotes(machine, floor)));
    expect(voicesOn('spectrum')).toEqual([1, 1, 1]);
    expect(voicesOn('atari')).toEqual([2, 3, 4]);
  });
});

describe.each(MACHINE_IDS)("a heist's marks on the %s", (machine) => {
  const PLAYING = { status: 'playing', score: { exact: 1, near: 1 } };
  const WON = { status: 'won', score: { exact: 4, near: 0 } };
  const marksOf = (cue) => machineById(machine).notesFor({ kind: 'marks', pegs: 4, ...cue });
  const lengthOf = (notes) => endOf(notes) - notes[0].at;

  function addedTo(before, cue) {
    const [opening, notes] = [marksOf(before), marksOf(cue)];
    expect(notes.slice(0, opening.length)).toEqual(opening);
    return notes.slice(opening.length);
  }

  test("are followed by half a second of two tones, in place of a lock's call", () => {
    const alarm = addedTo(PLAYING, { ...PLAYING, isAlarmed: true, locks: ['stiff'] });
    expect(new Set(alarm.map(({ hz }) => hz)).size).toBe(2);
    expect(Math.abs(lengthOf(alarm) - 500)).toBeLessThan(100);
  });

  test('still say higher or lower before the alarm', () => {
    const pitchesOf = (cue) => [...new Set(marksOf(cue).map(({ hz }) => hz))];
    const ordered = { ...PLAYING, score: { exact: 1, order: 'higher' }, locks: ['hilo'] };
    expect(pitchesOf({ ...ordered, isAlarmed: true }).slice(0, -2)).toEqual(pitchesOf(ordered));
  });

  test('open a safe in under a second and a half, from a low clunk to high coins', () => {
    const opening = addedTo({ ...WON, status: 'playing' }, { ...WON, opensSafe: true, triumph: 3 });
    expect(lengthOf(opening)).toBeLessThan(1500);
    expect(opening[0].hz).toBeLessThan(150);
    expect(opening.at(-1).hz).toBeGreaterThan(2000);
  });

  test.each([
    ['won', 'isAlarmed'],
    ['lost', 'isAlarmed'],
    ['playing', 'opensSafe'],
    ['lost', 'opensSafe'],
  ])('when %s take no notice of %s', (status, field) => {
    expect(marksOf({ ...PLAYING, status, [field]: true })).toEqual(marksOf({ ...PLAYING, status }));
  });
});

test.each([
  { status: 'playing', isAlarmed: true },
  { status: 'won', opensSafe: true },
])("each machine keeps within its voices for a heist's marks when $status", (fields) => {
  const cue = { kind: 'marks', score: { exact: 4, near: 0 }, pegs: 4, ...fields };
  const atariNotes = machineById('atari').notesFor(cue);
  expect(mostVoices(machineById('spectrum').notesFor(cue))).toBe(1);
  expect(mostVoices(atariNotes)).toBeLessThanOrEqual(4);
  for (const { hz } of atariNotes) {
    const divider = 63_920 / (2 * hz) - 1;
    expect(divider).toBeCloseTo(Math.min(255, Math.round(divider)));
  }
});
