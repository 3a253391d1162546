import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES, MAX_LEVEL, PRESETS } from '../../src-shared/profile/settings';
import { pixelUnder, pointShowing, projectionOf } from './geometry';
import { lookOf } from './look';
import { cornerRadius } from './painter';

const cropped = (width, x) => ({
  width,
  height: 210,
  paper: { x, y: 9, width: width - 2 * x, height: 192 },
  isCropped: true,
});
const CROPPED = [cropped(280, 12), cropped(352, 16)];
const UNCROPPED = { width: 320, height: 240, paper: { x: 32, y: 24, width: 256, height: 192 } };
/** The cabinet's glass in a window of 1280x800. */
const GLASS = { width: 693, height: 520 };
const LOOKS = PRESETS.flatMap((preset) =>
  [0, MAX_LEVEL].map((curvature) => lookOf({ ...DEFAULT_PREFERENCES, preset, curvature }, false)),
);
const SHARP = lookOf({ ...DEFAULT_PREFERENCES, preset: 'off' }, false);

test.each(CROPPED)(
  'cropped to $width, the paper spans 88% of the glass and clears its rim',
  (raster) => {
    const { x, y, width } = raster.paper;
    for (const look of LOOKS) {
      const projection = projectionOf(raster, GLASS, { look, isCloseUp: false });
      const [left, right] = [x, x + width].map(
        (edge) => pointShowing({ x: edge, y: 105 }, projection).x,
      );
      expect((right - left) / GLASS.width).toBeGreaterThanOrEqual(0.88);

      // The outline bends with the picture, so they are compared flat, in shares of the height.
      const radius = cornerRadius(look);
      const inset = [((x / raster.width) * 4) / 3, y / raster.height];
      const clearance = radius - Math.hypot(...inset.map((length) => Math.max(0, radius - length)));
      const darkRim = 0.015;
      expect(clearance).toBeGreaterThan(darkRim);
    }
  },
);

test('sharp pixels keep a whole scale for a raster that is not cropped', () => {
  const placed = (output, isCloseUp) =>
    projectionOf(UNCROPPED, output, { look: SHARP, isCloseUp }).placement;
  expect(placed(GLASS, false)).toEqual({ x: 26, y: 20, width: 640, height: 480 });
  expect(placed({ width: 1920, height: 800 }, true)).toEqual({
    x: 480,
    y: 40,
    width: 960,
    height: 720,
  });
});

test.each([
  [
    { width: 1680, height: 720 },
    { x: 360, y: 0, width: 960, height: 720 },
  ],
  [
    { width: 800, height: 1280 },
    { x: 0, y: 340, width: 800, height: 600 },
  ],
])(
  'a close-up of %o holds the largest 4:3 picture, and a click finds its pixel',
  (output, placement) => {
    for (const look of LOOKS) {
      const projection = projectionOf(CROPPED[0], output, { look, isCloseUp: true });
      expect(projection.placement).toEqual(placement);
      const found = pixelUnder(pointShowing({ x: 15, y: 198 }, projection), projection);
      expect(found).toEqual({ x: expect.closeTo(15), y: expect.closeTo(198) });
    }
  },
);
