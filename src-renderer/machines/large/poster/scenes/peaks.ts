// Tape 4, Comparing: two peaks, nearly alike, and their likeness in a lake.
import { range } from '../../../../../src-shared/numbers';
import { band, type Canvas } from '../canvas';
import { across, chance, down, mottle, noise, plus } from '../light';
import { box, line, path, placed } from '../shape';
import { bird, cloud, pine } from './props';

const WATERLINE = 80;

function paintSky(canvas: Canvas): void {
  canvas.fill(band(0, WATERLINE), 'day', down([-8, 0.04], [70, 0.74]));
  for (const [x, y, size] of [
    [42, 30, 1],
    [214, 32, 1.1],
  ] as const)
    canvas.fill(cloud(x, y, size), 'day', down([y - 6 * size, 1], [y + 3, 0.75]));
}

/** `side` is -1 for the peak that is the other's mirror image. The sun is on the left of both. */
function paintPeak(canvas: Canvas, peakX: number, peakY: number, side: number): void {
  const outline = path(
    '0,0 6,6 9,13 16,17 22,29 28,27 38,41 48,47 70,72 -70,72 -50,50 -42,46 -33,33 -27,34 -17,18 -12,16 -6,5',
  );
  canvas.fill(placed(outline, peakX, peakY, side, 1), 'snow', (x, y) => {
    const fall = y - peakY;
    const fromRidge = x - peakX - 5 * noise(peakX, fall / 6) - fall * 0.08;
    // Gullies fan out from the summit.
    const gully =
      noise((9 * fromRidge) / (fall + 14) + peakX, fall / 16) + 0.45 * noise(x / 2.5, y / 3);
    const bareness = fall / 60 - 0.65;
    if (fromRidge < 0) return gully + bareness > 0.2 ? 0.25 : 1;
    return gully + bareness > -0.35 ? 0 : 0.25;
  });
}

function paintFarShore(canvas: Canvas): void {
  for (const index of range(64)) {
    const height = 6 + 5 * chance(index, 1) + Math.abs(index - 32) / 5;
    const tree = placed(path('0,-1 4,0 -4,0'), index * 4 + 1, WATERLINE, 1, height);
    canvas.fill(tree, 'leaf', across([index * 4 - 2, 0.55], [index * 4 + 2, 0]));
  }
  canvas.fill(band(WATERLINE - 2, WATERLINE), 'leaf', plus(0.8, mottle(0.4, 6)));
}

function paintLake(canvas: Canvas): void {
  canvas.reflect(WATERLINE, (x, y) => (1 + (y - WATERLINE) / 12) * noise(x / 30, y / 1.2));
  canvas.ink(band(WATERLINE, WATERLINE + 1));
  canvas.lighten(band(WATERLINE), (x, y) => (noise(x / 16, y) > 0.45 ? -0.3 : -0.06));
}

function paintBanks(canvas: Canvas): void {
  const grass = plus(down([112, 0.75], [138, 0.1]), mottle(0.4, 1.5, 4));
  const banks = path(
    '-8,112 ~40,112 72,140 -8,140 | 264,114 ~220,118 196,120 ~170,122 152,140 264,140',
  );
  canvas.solid(banks, 'leaf', grass, 2);
  for (const [x, y, height] of [
    [30, 124, 66],
    [8, 130, 118],
    [253, 130, 108],
  ] as const) {
    canvas.ink(box(x - 2, y - 12, 4, 14));
    const needles = plus(across([x - 14, 0.55], [x + 6, 0.05]), mottle(0.25, 2, 4));
    for (const bough of pine(x, y, height)) canvas.solid(bough, 'leaf', needles, 2);
  }
}

function paintStag(canvas: Canvas): void {
  const stag = [
    ...path(
      '-19,-27 -14,-31 -9,-32 ~-7,-24 -2,-22 ~6,-21 12,-22 ~17,-21 17,-17 15,-17 14,-11 9,-11 ~2,-9 -6,-11 ~-12,-17 -13,-25 -18,-25 | -10,-31 -5,-34 -8,-29',
    ),
    ...line('-5,-13 -6,-6 -6,1 | -2,-13 -2,-6 -1,1 | 9,-14 11,-7 9,1 | 12,-14 15,-7 15,1', 3, 1.4),
    ...line(
      '-12,-31 ~-4,-36 -4,-45 | -7,-36 -1,-38 | -6,-38 -9,-43 | -13,-31 ~-19,-36 -18,-45 | -17,-36 -22,-38 | -18,-39 -14,-43',
      1.3,
    ),
  ];
  canvas.ink(placed(stag, 214, 126, 0.85));
}

export function paintPeaks(canvas: Canvas): void {
  paintSky(canvas);
  paintPeak(canvas, 166, 10, -1);
  paintPeak(canvas, 90, 8, 1);
  paintFarShore(canvas);
  paintLake(canvas);
  paintBanks(canvas);
  paintStag(canvas);
  canvas.ink([...bird(122, 28), ...bird(134, 35)]);
}
