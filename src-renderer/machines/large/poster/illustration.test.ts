import { describe, expect, test } from 'vitest';
import { range } from '../../../../src-shared/numbers';
import { HOME_CHOICES } from '../../../model/theme';
import { pictureFaults, pixelsOf } from '../../../testing/picture-faults';
import { SKIN as ATARI } from '../../atari/skin';
import { SKIN as SPECTRUM } from '../../spectrum/skin';
import { Sheet } from '../sheet';
import { paintBanner, paintThumbnail } from './illustration';

const THEMES = [...HOME_CHOICES, 'workshop', 'warning', 'story'];
const HEIGHTS = [4, 5, 6, 7, 8, 9, 10, 11, 12];
/** Neither machine has this colour, so it shows where nothing was painted. */
const BARE = 0x123456;

function bannerOf(skin, theme, rows) {
  const sheet = new Sheet(skin);
  paintBanner(sheet, theme, sheet.cells(0, 3, 32, rows));
  return sheet;
}

function thumbnailOf(skin, choice) {
  const sheet = new Sheet(skin);
  paintThumbnail(sheet, choice, sheet.cells(17, 5, 8, 4));
  return sheet;
}

function coloursIn(sheet, { x, y, width, height }) {
  const colours = pixelsOf(sheet);
  return range(width * height).map((at) =>
    colours.at(x + (at % width), y + Math.floor(at / width)),
  );
}

function expectToCoverOnly(sheet, area) {
  const painted = (within) => coloursIn(sheet, within).filter((colour) => colour !== BARE).length;
  expect(sheet.figures).toMatchObject([{ ...area, kind: 'drawing' }]);
  expect(painted(area)).toBe(area.width * area.height);
  expect(painted(sheet.cells(0, 0, 32, 24))).toBe(area.width * area.height);
}

describe.each([
  ['spectrum', SPECTRUM],
  ['atari', ATARI],
])('on the %s', (machine, skin) => {
  const bareSkin = { ...skin, ground: BARE };

  test.each(THEMES)('the %s banner keeps the period limits at every height', (theme) => {
    for (const rows of HEIGHTS)
      expect(pictureFaults(machine, bannerOf(skin, theme, rows))).toEqual([]);
  });

  test.each(THEMES)('the %s banner covers its area and no more at every height', (theme) => {
    for (const rows of HEIGHTS) {
      const sheet = bannerOf(bareSkin, theme, rows);
      expectToCoverOnly(sheet, sheet.cells(0, 3, 32, rows));
    }
  });

  test.each(HOME_CHOICES)('the %s thumbnail keeps the limits and covers its area', (choice) => {
    expect(pictureFaults(machine, thumbnailOf(skin, choice))).toEqual([]);
    const sheet = thumbnailOf(bareSkin, choice);
    expectToCoverOnly(sheet, sheet.cells(17, 5, 8, 4));
  });

  test('pictures are kept, so painting one again changes no line', () => {
    expect(bannerOf(skin, 'run', 6).linesUnlike(bannerOf(skin, 'run', 6))).toEqual([]);
    expect(thumbnailOf(skin, 'run').linesUnlike(thumbnailOf(skin, 'run'))).toEqual([]);
  });

  test.each([3, 4.5, 13])('a banner cannot be %d rows high', (rows) => {
    expect(() => bannerOf(skin, 'play', rows)).toThrow(`cannot be ${rows} rows high`);
  });
});
