import { expect, test } from 'vitest';
import { range, sum } from '../../src-shared/numbers';
import { DEFAULT_PREFERENCES } from '../../src-shared/profile/settings';
import { Framebuffer } from '../model/framebuffer';
import { areaShowing, pointShowing, projectionOf } from './geometry';
import { lookOf } from './look';
import { Sweep } from './sweep';

const RASTER = {
  width: 280,
  height: 210,
  paper: { x: 12, y: 9, width: 256, height: 192 },
  isCropped: true,
};
const GLASS = { width: 693, height: 520 };
const RED = 0xff0000;

/** Sweeps areas of red onto an output, and gives the red at any of its pixels. */
function swept(areas, preferences, { output = GLASS, isCloseUp = false, only } = {}) {
  const pixels = new Framebuffer(RASTER);
  for (const area of areas) pixels.fill(area, RED);
  const look = lookOf({ ...DEFAULT_PREFERENCES, ...preferences }, false);
  const projection = projectionOf(RASTER, output, { look, isCloseUp });
  const words = new Int32Array(output.width * output.height);
  const area = only ? areaShowing(only, projection) : { x: 0, y: 0, ...output };
  new Sweep(projection, look, null).draw(pixels.words, words, area);
  return { projection, words, redAt: (x, y) => words[y * output.width + x] & 0xff };
}

test('a bent edge lies where the geometry says, to a fraction of a pixel, with no steps', () => {
  const { projection, redAt } = swept([RASTER.paper], {
    preset: 'worn',
    curvature: 10,
    scanlines: 0,
  });
  for (const along of range(170)) {
    const top = pointShowing({ x: 20 + along, y: 9 }, projection);
    const dark = sum(range(100).map((y) => 1 - redAt(Math.floor(top.x), y) / 0xff));
    expect(Math.abs(dark - top.y)).toBeLessThan(0.2);

    const left = pointShowing({ x: 12, y: 20 + along }, projection);
    const darkAcross = sum(range(100).map((x) => 1 - redAt(x, Math.floor(left.y)) / 0xff));
    expect(Math.abs(darkAcross - left.x)).toBeLessThan(0.5);
  }
});

test('sharp pixels are all one size, and soft only on the output pixel at an edge', () => {
  for (const x of range(40)) {
    const { redAt } = swept([{ x: 20 + x, y: 9, width: 1, height: 192 }], { preset: 'off' });
    const lit = range(200)
      .map((column) => redAt(column, 260))
      .filter((red) => red > 0);
    expect(sum(lit) / 0xff).toBeCloseTo(693 / 280, 1);
    expect(lit.slice(1, -1).every((red) => red === 0xff)).toBe(true);
  }
});

test.each([2, 3, 5, 7, 9])(
  'at %i times its size, a sharp picture has no colours but its own',
  (scale) => {
    const output = { width: 280 * scale, height: 210 * scale };
    const { words } = swept([RASTER.paper], { preset: 'off' }, { output });
    expect(words.every((word) => [0, 0xff].includes(word & 0xffffff))).toBe(true);
  },
);

test.each([520, 585, 702])(
  'on %i rows, every scanline of a flat field is like the last',
  (height) => {
    const output = { width: Math.round((height * 4) / 3), height };
    const { redAt } = swept([RASTER.paper], {}, { output });
    const column = range(300).map((y) => redAt(150, 100 + y));
    expect(Math.min(...column) / Math.max(...column)).toBeLessThan(0.8);
    // Six rows hold a whole number of scanlines at either pitch.
    expect(column.slice(6)).toEqual(column.slice(0, -6));
  },
);

test('the area that shows a change holds all of it, drawn as in a whole frame', () => {
  const preferences = { preset: 'worn', curvature: 10 };
  for (const change of [
    { x: 12, y: 9, width: 256, height: 8 },
    { x: 260, y: 193, width: 8, height: 8 },
  ]) {
    const only = {
      x: change.x - 1,
      y: change.y - 1,
      width: change.width + 2,
      height: change.height + 2,
    };
    const [part, whole] = [swept([change], preferences, { only }), swept([change], preferences)];
    expect(whole.words.findIndex((word, at) => (word & 0xff) !== (part.words[at] & 0xff))).toBe(-1);
  }
});

test("in a close-up each line's border runs on to the sides, and its stripes above and below", () => {
  const stripe = [{ x: 0, y: 20, width: 280, height: 10 }];
  const wide = swept(
    stripe,
    { preset: 'off' },
    { output: { width: 1400, height: 420 }, isCloseUp: true },
  );
  expect([
    wide.redAt(0, 39),
    wide.redAt(0, 40),
    wide.redAt(1399, 59),
    wide.redAt(1399, 60),
  ]).toEqual([0, 0xff, 0xff, 0]);
  const tall = swept(
    stripe,
    { preset: 'off' },
    { output: { width: 560, height: 1020 }, isCloseUp: true },
  );
  expect([230, 250, 270].map((y) => tall.redAt(280, y))).toEqual([0, 0xff, 0]);
});
