import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../src-shared/testing/arbitraries';
import { arrange, wallInSight } from './arrangement';

const SLACK = 0.51;
const overlap = (a, b) =>
  a.x + SLACK < b.x + b.width &&
  b.x + SLACK < a.x + a.width &&
  a.y + SLACK < b.y + b.height &&
  b.y + SLACK < a.y + a.height;

const anyWindow = fc.record({
  width: fc.integer({ min: 800, max: 5120 }),
  height: fc.integer({ min: 600, max: 3840 }),
  ratio: fc.constantFrom(1, 1.25, 2),
});

test('in any window the picture is large, on whole device pixels, and no piece is lost or covered', () => {
  const property = fc.property(anyWindow, ({ width, height, ratio }) => {
    const { picture, furniture } = arrange({ width, height }, ratio, false);
    if (width >= height) expect(picture.height / height).toBeGreaterThanOrEqual(0.62);
    else expect(picture.width / width).toBeGreaterThanOrEqual(0.85);
    for (const length of Object.values(picture))
      expect(length * ratio).toBeCloseTo(Math.round(length * ratio));

    const { marquee, card, controls, hardware, television, body } = furniture;
    const pieces = [marquee, card, controls, television];
    for (const piece of [...pieces, hardware, body]) {
      expect(
        Math.min(piece.x, piece.y, width - piece.x - piece.width, height - piece.y - piece.height),
      ).toBeGreaterThan(-SLACK);
      expect(Math.min(piece.width, piece.height)).toBeGreaterThan(20);
    }
    expect(pieces.filter((a) => pieces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect([marquee, card].filter((piece) => overlap(piece, body))).toEqual([]);
    expect([picture, card, controls].filter((piece) => overlap(piece, hardware))).toEqual([]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test('the close-up fills the window, when asked for or when the furniture cannot fit', () => {
  expect(arrange({ width: 1280, height: 720 }, 1, true)).toEqual({
    picture: { x: 0, y: 0, width: 1280, height: 720 },
    furniture: null,
  });
  expect(arrange({ width: 640, height: 480 }, 1, false).furniture).toBeNull();
});

test.each([
  [1280, 800],
  [3440, 1440],
  [1024, 768],
  [900, 860],
  [800, 1280],
])(
  'at %i by %i, the wall is drawn wherever the television and the shelf leave it bare',
  (width, height) => {
    const { furniture } = arrange({ width, height }, 1, false);
    const { television, body, shelf } = furniture;
    const front = { ...television, width: body.width - 2 * (television.x - body.x) };
    const covers = [...wallInSight(furniture, { width, height }), shelf, front];
    const bare = [];
    for (let y = 0.5; y < height; y += 3) {
      for (let x = 0.5; x < width; x += 3) {
        const isOver = (area) =>
          x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
        if (!covers.some(isOver)) bare.push([x, y]);
      }
    }
    expect(bare.slice(0, 3)).toEqual([]);
  },
);
