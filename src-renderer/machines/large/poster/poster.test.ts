import { describe, expect, test } from 'vitest';
import { range } from '../../../../src-shared/numbers';
import { pictureFaults, pixelsOf } from '../../../testing/picture-faults';
import { SKIN as ATARI } from '../../atari/skin';
import { Stopwatch } from '../../display/moment';
import { SKIN as SPECTRUM } from '../../spectrum/skin';
import { Sheet } from '../sheet';
import { inHighContrast } from '../skin';
import { POSTER_CELLS } from './canvas';
import { paintPoster } from './paint-poster';

const PRIZES = [1, 2, 3, 4, 5, 6, 7, 'vault', 'podium'];
const TOP = 24;
const BOTTOM = TOP + POSTER_CELLS.rows * 8;

function sheetOf(skin, prize, loading = null) {
  const sheet = new Sheet(skin);
  paintPoster(sheet, prize, TOP, loading);
  return sheet;
}

function coloursOf(sheet, top = TOP, bottom = BOTTOM) {
  const colours = pixelsOf(sheet);
  const columns = range(sheet.raster.paper.width);
  return range(bottom - top).flatMap((line) => columns.map((x) => colours.at(x, top + line)));
}

const shareUnlike = (one, other) =>
  one.filter((colour, at) => colour !== other[at]).length / one.length;

describe.each([
  ['spectrum', SPECTRUM],
  ['atari', ATARI],
])('on the %s', (machine, skin) => {
  test.each(PRIZES)('picture %s keeps the period limits, whole and while it loads', (prize) => {
    expect(pictureFaults(machine, sheetOf(skin, prize))).toEqual([]);
    for (const ms of [0, 300, 900, 1400, 1600, 1800])
      expect(pictureFaults(machine, sheetOf(skin, prize, new Stopwatch(ms)))).toEqual([]);
  });

  test('each picture differs from every other in most of its pixels', () => {
    const pictures = PRIZES.map((prize) => coloursOf(sheetOf(skin, prize)));
    for (const [index, picture] of pictures.entries()) {
      for (const other of pictures.slice(0, index))
        expect(shareUnlike(picture, other)).toBeGreaterThan(0.5);
    }
  });

  test.each(PRIZES)('picture %s keeps to its own rows', (prize) => {
    const sheet = sheetOf(skin, prize);
    const outside = [...coloursOf(sheet, 0, TOP), ...coloursOf(sheet, BOTTOM, 192)];
    expect(new Set(outside)).toEqual(new Set([skin.ground]));
  });

  test('the loading starts blank, only gains on the picture, and stops within two seconds', () => {
    const whole = coloursOf(sheetOf(skin, 4));
    const frames = [];
    for (let ms = 0; ms < Infinity;) {
      expect(ms).toBeLessThanOrEqual(2000);
      const loading = new Stopwatch(ms);
      frames.push(coloursOf(sheetOf(skin, 4, loading)));
      ms += loading.nextChangeIn;
    }
    expect(new Set(frames[0])).toEqual(new Set([skin.ground]));
    expect(shareUnlike(frames.at(-1), whole)).toBe(0);
    // Ink, then colour: a pixel that changed more often could flash.
    const changesAt = (at) =>
      frames.slice(1).filter((frame, before) => frame[at] !== frames[before][at]).length;
    expect(whole.every((_, at) => changesAt(at) <= 2)).toBe(true);
  });

  test('a picture is kept, so painting it again changes no line', () => {
    expect(sheetOf(skin, 1).linesUnlike(sheetOf(skin, 1))).toEqual([]);
  });

  test('high contrast leaves a picture its colours', () => {
    const [plain, stark] = [skin, inHighContrast(skin)].map((each) => coloursOf(sheetOf(each, 2)));
    expect(shareUnlike(plain, stark)).toBe(0);
  });

  test.each([0, 8])('there is no picture %i', (tape) => {
    expect(() => sheetOf(skin, tape)).toThrow(`no picture for tape ${tape}`);
  });
});
