// The Duel's ceremony. Nobody holds the cup, so the picture serves for either winner or a draw.
import { range } from '../../../../../src-shared/numbers';
import { band, type Canvas } from '../canvas';
import { across, chance, down, glow, plus, type Lighting } from '../light';
import type { RampName } from '../ramp';
import { box, line, oval, paired, path, placed, type Shape } from '../shape';
import { around, paintSparkles, star } from './props';

const MIDDLE = 128;
const PODIUM_TOP = 96;
const CONFETTI: readonly RampName[] = ['ruby', 'leaf', 'gold', 'amethyst', 'steel'];

const centred = (shape: Shape): Shape => placed(shape, MIDDLE, 0);

/** `side` is -1 for the left lamp and 1 for the right. */
function paintSpotlight(canvas: Canvas, side: number): void {
  const at = (shape: Shape): Shape => placed(shape, MIDDLE, 0, side, 1);
  // The glare dies away before it reaches the cup, whose gold would clash with it.
  const glare = glow(MIDDLE + side * 72, 8, [6, 0.8], [30, 0.33]);
  const beam = plus(glare, down([30, 0], [104, -0.1]));
  canvas.fill(at(path('66,8 74,14 40,104 -40,104')), 'sea', beam);
  canvas.solid(at(path('69,-4 83,5 77,15 63,6')), 'steel', 0.45, 2);
  canvas.fill(at(line('64,7 75,14', 3.5)), 'sea', 1);
}

function paintFirework(canvas: Canvas, x: number, y: number, size: number, ramp: RampName): void {
  for (const way of around(14, x)) {
    // The sparks sag as they slow.
    const at = (part: number): string =>
      `${x + way.x * size * part},${y + size * (way.y * part + 0.2 * part ** 2)}`;
    canvas.fill(line(`${at(0.22)} ${at(0.5)} ${at(0.76)}`, 0.7, 1.8), ramp, 0.9);
    canvas.fill(line(`${at(0.9)} ${at(1)}`, 2), ramp, 1);
  }
  canvas.fill(oval(x + 0.5, y + 0.5, 1.6), ramp, 1);
}

/** One piece of confetti to a cell, and only on black, where the Spectrum has an ink to spare. */
function paintConfetti(canvas: Canvas): void {
  const scraps = path('1,3 5,1 6,3 2,5 | 2,2 4,1 6,5 4,6 | 2,3 5,3 5,6 2,6');
  const cells = path(
    '10,0 14,0 17,0 19,0 12,0 21,0 1,7 3,8 0,6 7,6 0,0 2,6 24,7 29,8 30,6 31,7 31,0 7,4 24,4',
  ).flat();
  cells.forEach(({ x, y }, index) => {
    const scrap = scraps[index % scraps.length] ?? [];
    canvas.fill(placed([scrap], x * 8, y * 8), CONFETTI[index % CONFETTI.length] ?? 'gold', 1);
  });
}

function paintPodium(canvas: Canvas): void {
  for (const x of [64, 160]) {
    canvas.solid(box(x, 112, 32, 24), 'stone', across([x, 0.8], [x + 40, 0.45]));
    canvas.solid(box(x, 105, 32, 6), 'stone', 1, 1);
  }
  canvas.solid(box(96, PODIUM_TOP, 64, 40), 'stone', across([136, 1], [164, 0.6]));
  canvas.solid(box(96, PODIUM_TOP - 7, 64, 6), 'stone', 1, 1);
  canvas.solid(box(112, PODIUM_TOP, 32, 32), 'night', 1);
  const laurel = [
    ...line('-2,122 ~11,120 10,108 ~9,103 6,101', 1.2),
    ...path(
      '4,121 ~9,124 13,120 ~8,118 | 8,118 ~14,119 15,113 ~10,113 | 10,112 ~15,110 15,105 ~10,107 | 10,107 ~13,103 11,99 ~8,102',
    ),
    ...path('6,119 ~3,116 5,113 ~8,115 | 10,113 ~5,112 5,108 ~9,108 | 8,104 ~3,103 2,99 ~7,99'),
  ];
  canvas.fill(centred(paired(laurel)), 'gold', 1);
}

/** Polished metal: a bright streak on the left of a round thing, and a dark one on the right. */
const polish =
  (radiusAt: Lighting): Lighting =>
  (x, y) => {
    const round = (x - MIDDLE) / radiusAt(x, y);
    return 0.78 - 0.12 * round + 0.3 * Math.cos(3.3 * (round + 0.4));
  };

function paintCup(canvas: Canvas): void {
  const handle = line('24,23 ~44,9 44,27 ~43,41 20,49 ~17,54 23,55', 6, 3);
  const foot = path('0,58 5,58 ~2,74 10,77 ~19,78 20,83 0,83');
  const bowl = path('0,17 29,17 ~26,22 26,30 ~26,54 6,61 0,61');
  const bowlRadius: Lighting = (_, y) => 27 * Math.sqrt(Math.max(0.1, 1 - ((y - 22) / 41) ** 2));
  canvas.solid(centred(paired(handle)), 'gold', 0.95, 2);
  canvas.solid(centred(paired(foot)), 'gold', polish(down([72, 5], [82, 20])));
  canvas.solid(centred(paired(bowl)), 'gold', polish(bowlRadius));
  canvas.solid(oval(MIDDLE, 65, 8, 2.6), 'gold', 1, 1);
  canvas.solid(
    centred(box(-24, 83, 48, 5)),
    'gold',
    polish(() => 24),
  );
  canvas.solid(oval(MIDDLE, 16, 31, 5.5), 'gold', 1);
  canvas.solid(oval(MIDDLE, 15.5, 26, 2.6), 'gold', across([102, 0.15], [154, 0.7]));
  canvas.ink(star(MIDDLE + 0.5, 39.5, 15));
  canvas.fill(star(MIDDLE, 39, 11), 'gold', 1);
}

function paintCrowd(canvas: Canvas): void {
  const body = [...oval(0, 0, 3.6, 4.2), ...path('-2,3 2,3 ~8,5 7,30 -7,30 ~-8,5')];
  const arm = [...line('4,8 9,1 9,-7', 3.2, 2), ...oval(9.5, -8, 2)];
  const flag = [...line('9,-7 11,-27', 1.2), ...path('11,-27 ~17,-30 25,-25 ~18,-19 11,-19')];
  const poses = [paired(arm), arm, [...arm, ...flag]];
  for (const [x, y, pose, facing] of [
    [8, 117, 2, 1],
    [32, 118, 0, 1],
    [54, 121, 1, -1],
    [203, 120, 1, 1],
    [226, 118, 0, 1],
    [249, 116, 2, -1],
  ] as const)
    canvas.ink(placed([...body, ...(poses[pose] ?? [])], x, y, facing, 1));
  for (const place of range(20))
    canvas.ink(placed(body, place * 13 + 5, 129 + 4 * chance(place, 5), 1.1));
}

export function paintCeremony(canvas: Canvas): void {
  canvas.fill(band(), 'dusk', down([64, 0], [116, 1]));
  for (const side of [-1, 1]) paintSpotlight(canvas, side);
  paintFirework(canvas, 23, 23, 22, 'amethyst');
  paintFirework(canvas, 232, 25, 22, 'leaf');
  paintFirework(canvas, 44, 56, 12, 'gold');
  paintFirework(canvas, 213, 59, 12, 'ruby');
  paintConfetti(canvas);
  paintPodium(canvas);
  paintCup(canvas);
  paintCrowd(canvas);
  paintSparkles(canvas, '12,8 19,9', 'snow');
}
