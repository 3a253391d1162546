// Tape 7, Locks: just before midnight, a cat burglar tiptoes up to the time lock with its key.
import { range, wrap } from '../../../../../src-shared/numbers';
import type { Point } from '../../../../model/framebuffer';
import { band, type Canvas } from '../canvas';
import { across, down, glow, masonry, mottle, plus, scales, type Lighting } from '../light';
import type { RampName } from '../ramp';
import { box, line, oval, paired, path, placed, type Shape } from '../shape';
import { around, paintSparkles, paintStars } from './props';

const CLOCK = { x: 60, y: 60 };
const MOON = { x: 233, y: 21 };
const RIDGE = 112;
/** Any lighter, and the Spectrum's sky is flecked with magenta. */
const BLUEST = 1 / 3;

const ONE = box(0, 0, 2, 7);
const FIVE = path('0,0 2,0 3.5,4.5 5,0 7,0 4.5,7 2.5,7');
const TEN = path('0,0 2,0 6,7 4,7 | 4,0 6,0 2,7 0,7');
const NUMERALS = [
  ...[placed(TEN, -6, -29), placed(ONE, 1, -29), placed(ONE, 4, -29)],
  ...[placed(ONE, 21, -3), placed(ONE, 24, -3), placed(ONE, 27, -3)],
  ...[placed(FIVE, -5, 22), placed(ONE, 3, 22)],
  ...[placed(ONE, -29, -3), placed(TEN, -26, -3)],
].flat();

const onClock = (shape: Shape): Shape => placed(shape, CLOCK.x, CLOCK.y);

/** Turned about its origin until its top points this way. */
const turned = (shape: Shape, way: Point): Shape =>
  shape.map((points) =>
    points.map(({ x, y }) => ({ x: -x * way.y - y * way.x, y: x * way.x - y * way.y })),
  );

function paintSky(canvas: Canvas): void {
  const halo = glow(MOON.x, MOON.y, [20, 0.34], [34, 0]);
  const townGlow = plus(down([12, 0.04], [96, 0.3]), mottle(0.05, 36, 3.5));
  canvas.fill(band(), 'dusk', (x, y) => Math.min(BLUEST, Math.max(halo(x, y), townGlow(x, y))));
  paintStars(canvas, 60, 24);
  paintSparkles(canvas, '19,1 23,0', 'stone');
  const seas = mottle(1, 7, 6);
  canvas.fill(oval(MOON.x, MOON.y, 16), 'snow', (x, y) => (seas(x, y) > 0.15 ? 0.84 : 1));
}

function paintTown(canvas: Canvas): void {
  canvas.ink(
    path(
      '0,88 4,78 8,88 112,92 114,90 114,82 118,82 118,86 121,83 130,94 148,98 156,88 164,96 200,88 216,96 220,90 228,90 232,96 243,96 243,80 245,78 248,54 251,78 253,80 253,90 256,88 256,136 0,136',
    ),
  );
  const panes = path('1,1 3,1 3,6 1,6 | 4,1 6,1 6,6 4,6');
  for (const { x, y } of path('15,12 16,13 15,14 27,13 28,13').flat())
    canvas.fill(placed(panes, x * 8, y * 8), 'gold', 1);
}

function paintGear(canvas: Canvas, x: number, y: number, radius: number, ramp: RampName): void {
  const at = (shape: Shape): Shape => placed(shape, x, y);
  const tooth = placed(path('-2.4,1 -1.6,-3.5 1.6,-3.5 2.4,1'), 0, -radius);
  const teeth = around(radius - 2).flatMap((way) => turned(tooth, way));
  canvas.solid(at([...oval(0, 0, radius), ...teeth]), ramp, 1, 1);
  canvas.ink(at(oval(0, 0, radius - 3)));
  const spoke = box(-1, 2 - radius, 2, radius - 2);
  const spokes = around(radius > 10 ? 6 : 4).flatMap((way) => turned(spoke, way));
  canvas.fill(at([...spokes, ...oval(0, 0, radius / 3)]), ramp, 1);
  canvas.ink(at(oval(0, 0, radius / 8)));
}

function paintTower(canvas: Canvas): void {
  const moonlit = across([8, 0.6], [104, 1]);
  const roof = path('17,15 ~30,10 36,-1 84,-1 ~90,10 103,15');
  canvas.solid(roof, 'ruby', plus(moonlit, 0.1, scales(1, 6, 4)));
  canvas.ink(box(8, 16, 104, 120));
  for (const x of [8, 96]) {
    const round = across([x, -0.3], [x + 10, 0.15]);
    canvas.solid(box(x + 1, 24, 14, 112), 'steel', plus(moonlit, round, masonry(1, 16, 8)));
    canvas.solid(
      placed(paired(path('0,0 1,0 3,10 6,12 6,16 0,16')), x + 8, 0),
      'steel',
      plus(moonlit, round),
    );
    for (const y of [40, 64, 112]) canvas.ink(placed(path('-2,14 -2,3 0,0 2,3 2,14'), x + 8, y));
  }
  for (const y of [16, 96]) {
    const dentils = range(17).flatMap((dentil) => box(10 + dentil * 6, y + 4, 4, 3));
    canvas.ink(box(8, y, 104, 8));
    canvas.solid([...box(8, y + 1, 104, 3), ...dentils], 'steel', plus(moonlit, 0.15));
  }
}

function paintWorks(canvas: Canvas): void {
  paintGear(canvas, 36, 116, 8, 'sand');
  paintGear(canvas, 84, 115, 8, 'sand');
  paintGear(canvas, 62, 124, 14, 'gold');
}

/** Its panel fills whole cells, so that the brass never shares one with the stone. */
function paintClock(canvas: Canvas): void {
  canvas.solid(onClock(box(-35, -35, 70, 70)), 'gold', 0.45, 1);
  for (const { x, y } of around(4, Math.PI / 4))
    canvas.solid(onClock(oval(x * 42, y * 42, 3)), 'gold', 1, 1);
  canvas.solid(onClock(oval(0, 0, 35)), 'gold', down([40, 1], [96, 0.7]));
  canvas.solid(onClock(oval(0, 0, 31)), 'gold', 1);
  canvas.lighten(onClock(oval(0, 0, 19)), -0.25);
  canvas.fill(onClock(oval(0, 0, 15)), 'gold', 1);
  const marks = around(12).filter((_, hour) => hour % 3 > 0);
  canvas.ink(onClock(marks.flatMap((way) => turned(box(-1, -29, 2, 5), way))));
  canvas.ink(onClock(NUMERALS));
  const hand = path('-1.2,0 -1,-16 -3.5,-19 0,-28 3.5,-19 1,-16 1.2,0');
  canvas.ink(onClock(turned(hand, { x: -0.707, y: -0.707 })));
  canvas.ink(onClock(placed(hand, 0, 0, 1.1, 0.7)));
  const keyhole = path('-1.5,2 1.5,2 4,14 -4,14');
  canvas.ink(onClock([...oval(0, 0, 5.5), ...keyhole]));
}

function paintRoof(canvas: Canvas): void {
  const tiles = plus(glow(200, RIDGE, [14, 1], [46, 0.45], 2), scales(1, 8, 5));
  canvas.solid(path(`138,${RIDGE} 258,${RIDGE} 258,138 118,138`), 'ruby', tiles);
  canvas.solid(box(136, RIDGE, 120, 4), 'ruby', plus(1, masonry(1, 10, 200)));
  const round = across([232, 0.4], [246, 1]);
  for (const x of [234, 242]) canvas.solid(box(x, 96, 4, 8), 'sand', round);
  canvas.ink(path('216,128 232,116 232,128'));
  canvas.solid(box(233, 106, 14, 22), 'stone', plus(round, masonry(1, 8, 4)));
  canvas.solid(box(232, 104, 16, 3), 'stone', 1);
}

function paintKey(canvas: Canvas): void {
  const at = (shape: Shape): Shape => placed(shape, 140, 0);
  const lobes = [...oval(-7, 82, 7), ...oval(7, 82, 7), ...oval(0, 92, 7)];
  canvas.solid(
    at([
      ...box(-3, 14, 6, 66),
      ...oval(0, 13, 3.5),
      ...path('-3,17 -18,17 -18,22 -12,22 -12,25 -18,25 -18,29 -9,29 -9,32 -18,32 -18,37 -3,37'),
      ...lobes,
      ...oval(0, 85, 4),
    ]),
    'gold',
    1,
    1,
  );
  canvas.ink(at([...oval(-7, 82, 3.2), ...oval(7, 82, 3.2), ...oval(0, 92, 3.2)]));
  for (const y of [42, 70]) canvas.solid(at(oval(0, y, 5.5, 2)), 'gold', 1, 1);
}

function paintLegs(canvas: Canvas): void {
  const tail = line('200,84 ~230,96 226,76 ~222,60 231,58 ~237,58 236,64', 5, 6);
  canvas.solid(tail, 'sand', 1, 1);
  canvas.ink(
    line('212,85 212,91 | 221,82 226,86 | 223,76 229,76 | 222,67 228,68 | 227,56 230,61', 1.6),
  );
  const legs = [
    ...line('196,84 196,96 206,101', 13, 5),
    ...line('206,101 202,109', 5),
    ...oval(199, 109.5, 6.5, 2.5),
    ...line('192,84 174,88 175,100', 13, 4),
    ...line('175,100 166,104', 5, 6),
  ];
  canvas.solid(legs, 'sand', 1, 1);
  canvas.ink(
    path(
      '176,82 180,88 179,81 | 183,80 186,87 186,80 | 203,86 196,88 203,89 | 202,92 196,94 202,95',
    ),
  );
  canvas.ink(line('191,90 194,85 | 164,105 166,104 | 195,109 195,111 | 198,109 198,111'));
}

function paintJersey(canvas: Canvas): void {
  const stripes = (along: number): number => (wrap(along, 6) < 3 ? 1 : 0);
  const sleeve: Lighting = (x) => stripes(x);
  canvas.solid(line('178,60 164,67 154,63', 8, 6), 'stone', sleeve);
  canvas.solid([...line('208,62 213,64 213,71', 5), ...oval(213, 73, 4)], 'sand', 1, 1);
  canvas.ink([...box(211, 74, 1, 3), ...box(214, 74, 1, 3)]);
  canvas.solid(path('194,55 207,58 207,66 194,63'), 'stone', sleeve);
  const chest = path('173,55 195,55 ~198,66 201,80 179,80 ~173,70');
  canvas.solid(chest, 'stone', (x, y) => stripes(y + 1 + ((x - 187) / 10) ** 2));
  canvas.solid([...oval(141, 58, 6, 5.5), ...line('144,59 151,62', 5)], 'sand', 1, 1);
  canvas.ink([...box(136, 56, 5, 1), ...box(136, 59, 5, 1)]);
}

function paintHead(canvas: Canvas): void {
  const at = (half: Shape): Shape => placed(paired(half), 184, 40);
  canvas.solid(
    at(path('0,-17 6,-16 ~10,-24 18,-27 ~20,-18 17,-10 19,0 23,4 19,5 21,9 16,9 ~10,16 0,16')),
    'sand',
    1,
    1,
  );
  canvas.ink(at(path('10,-15 15.5,-22 15,-12 | 0,-16 1,-16 0.6,-10 0,-10 | 3,-16 5,-16 3.5,-11')));
  canvas.ink(at(path('0,-7 ~10,-11 19,-8 20,0 ~10,4 3,0 0,0')));
  canvas.fill(at(path('3,-2 ~6,-8 14,-7 ~14,0 8,0 5,0')), 'stone', 1);
  for (const x of [175, 190]) canvas.ink(oval(x, 36, 1.5, 3.5));
  canvas.ink(at(path('0,3 3,3 0.6,6 0.6,8 ~5,10 10,5 ~8,13 0,12')));
  canvas.fill(at(line('22,1 30,-2 | 23,6 31,6')), 'sand', 1);
}

export function paintClockTower(canvas: Canvas): void {
  paintSky(canvas);
  paintTown(canvas);
  paintTower(canvas);
  paintWorks(canvas);
  paintClock(canvas);
  paintRoof(canvas);
  paintKey(canvas);
  paintLegs(canvas);
  paintJersey(canvas);
  paintHead(canvas);
}
