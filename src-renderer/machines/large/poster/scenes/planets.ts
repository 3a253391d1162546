// Tape 3, Placing: a ringed planet and its moons, each in its place, seen from a landing ground.
import { band, type Canvas } from '../canvas';
import { across, down, glow, mottle, noise, plus, type Lighting } from '../light';
import type { RampName } from '../ramp';
import { box, line, oval, paired, path, placed } from '../shape';
import { paintSparkles, paintStars } from './props';

const GIANT = { x: 160, y: 50, radius: 38 };
/** How far the rings fall for each pixel to the left, and how flat they look. */
const RINGS = { slope: 0.24, flatness: 4.4 };

/** A ball lit from the upper left. */
const sphere =
  (centreX: number, centreY: number, radius: number): Lighting =>
  (x, y) => {
    const [right, below] = [(x - centreX) / radius, (y - centreY) / radius];
    const near = Math.sqrt(Math.max(0, 1 - right ** 2 - below ** 2));
    return 0.12 + 0.62 * near - 0.55 * right - 0.3 * below;
  };

const belowRings = (x: number, y: number): number => y - GIANT.y + (x - GIANT.x) * RINGS.slope;
const ringRadius = (x: number, y: number): number =>
  Math.sqrt((x - GIANT.x) ** 2 + (belowRings(x, y) * RINGS.flatness) ** 2);

/** Each ring's outer radius and brightness. The faintest are the gaps between them. */
const RING_LEVELS = [
  [50, 0],
  [53, 0.01],
  [60, 0.5],
  [73, 1],
  [78, 0.01],
  [87, 0.75],
  [90, 0.01],
] as const;

const rings: Lighting = (x, y) => {
  const radius = ringRadius(x, y);
  return RING_LEVELS.find((ring) => radius < ring[0])?.[1] ?? 0;
};

function paintSpace(canvas: Canvas): void {
  const wisps = mottle(0.26, 24, 13);
  const nebula: Lighting = (x, y) => 0.52 - Math.abs(y - 44 + x * 0.62) / 80 + wisps(x, y);
  canvas.fill(band(0, 116), 'dusk', nebula);
  paintStars(canvas, 110, 104);
  paintSparkles(canvas, '9,6 29,8 26,0 12,11', 'stone');
}

function paintGiant(canvas: Canvas): void {
  const { x: centreX, y: centreY, radius } = GIANT;
  const ringArea = box(centreX - 92, centreY - 34, 184, 68);
  const belts: Lighting = (x, y) => {
    const latitude = belowRings(x, y) + (x - centreX) ** 2 / 260 + noise(x / 9, y / 5);
    return 0.17 * noise(3, latitude / 2.6);
  };
  const lit = sphere(centreX, centreY, radius);
  canvas.veil(ringArea, 'sand', rings);
  const clouds: Lighting = (x, y) => 0.1 + 0.52 * lit(x, y) + belts(x, y);
  canvas.solid(oval(centreX, centreY, radius), 'fire', clouds);
  canvas.veil(ringArea, 'sand', (x, y) => (belowRings(x, y) > 0 ? rings(x, y) : 0));
}

function paintMoon(canvas: Canvas, x: number, y: number, radius: number, ramp: RampName): void {
  canvas.solid(oval(x, y, radius), ramp, plus(sphere(x, y, radius), mottle(0.3, 4, 3)));
}

function paintGround(canvas: Canvas): void {
  const crags = [
    '-6,112 4,92 10,97 18,84 30,104 40,114',
    '66,114 84,100 92,104 100,101 118,114',
    '176,114 196,99 204,103 220,86 228,96 238,80 250,94 262,90 262,114',
  ];
  for (const crag of crags) canvas.solid(path(crag), 'steel', plus(0.28, mottle(0.3, 3, 9)), 5);
  const plain = path('-8,114 ~128,102 264,114 264,140 -8,140');
  canvas.solid(plain, 'steel', plus(down([106, 0.9], [136, 0.3]), mottle(0.18, 14, 2)));
  const craters = [
    [150, 124, 22],
    [212, 117, 12],
    [112, 114, 8],
    [232, 130, 15],
    [14, 128, 11],
    [178, 112, 6],
  ] as const;
  for (const [x, y, radius] of craters) {
    canvas.solid(oval(x, y, radius + 2, radius / 4 + 1.5), 'steel', 1);
    const hollow = across([x - radius / 3, 0], [x + radius, 0.6]);
    canvas.fill(oval(x, y - 0.5, radius - 1, radius / 4 - 0.3), 'steel', hollow);
  }
}

function paintRocket(canvas: Canvas): void {
  const round = across([45, 1], [60, 0.25]);
  canvas.lighten(path('36,124 62,121 108,128 70,130'), -0.6);
  canvas.solid(placed(paired(path('6,94 ~22,102 18,125 ~14,112 5,111')), 48, 0), 'ruby', 0.95, 2);
  canvas.solid(path('43,112 53,112 55,119 41,119'), 'stone', glow(44, 116, [0, 0.8], [10, 0.1]));
  const hull = path('48,44 ~66,72 55,112 41,112 ~30,72');
  canvas.solid(hull, 'stone', round);
  canvas.veil(hull, 'ruby', (x, y) => (y < 64 || (y > 96 && y < 104) ? round(x, y) : 0));
  for (const y of [74, 86]) {
    canvas.ink(oval(48, y, 4));
    canvas.fill(oval(47, y - 1, 1.4), 'stone', 1);
  }
  canvas.ink(line('47,104 47,124', 2));
}

function paintExplorer(canvas: Canvas): void {
  const suit = [
    ...line('88,115 88,123', 7),
    ...line('86,122 85,132 | 90,122 92,132 | 90,116 98,110 | 85,116 82,122', 3),
  ];
  canvas.lighten(oval(89, 121, 16, 15), glow(89, 121, [6, -0.6], [15, 0]));
  canvas.solid(suit, 'steel', 1, 1);
  canvas.solid(oval(88.5, 110.5, 4.4), 'steel', 1);
  canvas.ink(oval(90, 110, 2.4, 2));
}

export function paintPlanets(canvas: Canvas): void {
  paintSpace(canvas);
  paintGiant(canvas);
  paintMoon(canvas, 100, 28, 12, 'leaf');
  paintMoon(canvas, 212, 68, 8, 'amethyst');
  paintMoon(canvas, 240, 10, 5, 'stone');
  paintGround(canvas);
  paintRocket(canvas);
  paintExplorer(canvas);
}
