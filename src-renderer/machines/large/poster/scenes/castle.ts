// Tape 5, Supposing: a rider at a fork in the road. Only one way leads to the castle.
import { range } from '../../../../../src-shared/numbers';
import { band, type Canvas } from '../canvas';
import { across, down, glow, masonry, mottle, plus } from '../light';
import { box, line, oval, path, placed, type Shape } from '../shape';
import { bird, paintStars, pine, scatter } from './props';

const ARCH = path('-1,1 -1,0.3 ~0,-0.4 1,0.3 1,1');

function paintSky(canvas: Canvas): void {
  const streaks = mottle(0.1, 46, 3.5);
  const sunset = plus(down([20, 0.33], [72, 0.99]), (x, y) => (y < 32 ? 0 : streaks(x, y)));
  canvas.fill(band(0, 96), 'dusk', sunset);
  paintStars(canvas, 50, 20);
  canvas.fill(path('42,3 ~32,4 32,13 ~33,23 43,23 ~49,23 52,17 ~39,21 38,11 ~38,6'), 'snow', 1);
  canvas.ink([...bird(96, 59, 1.2), ...bird(114, 53), ...bird(78, 53)]);
  const hills = path(
    '0,72 14,64 24,69 42,56 58,68 68,65 88,76 108,68 130,77 230,76 244,66 256,72 256,96 0,96',
  );
  canvas.fill(hills, 'haze', plus(down([58, 0.9], [92, 0.1]), mottle(0.25, 5, 9)));
}

const battlements = (x: number, y: number, width: number): Shape =>
  range(Math.ceil(width / 6)).flatMap((merlon) => box(x + merlon * 6, y - 3, 4, 3));

/** Towers fill whole cells, so that their stone never shares one with the sky. */
function paintTower(canvas: Canvas, x: number, top: number, width: number, bottom: number): void {
  const middle = x + width / 2;
  const round = across([x + width / 4, 1], [x + width, 0.2]);
  canvas.solid(box(x + 1, top, width - 2, bottom - top), 'stone', plus(round, masonry(0.25, 6, 4)));
  const roof = placed(
    path('-1,0 ~-0.3,-0.4 0,-1 ~0.3,-0.4 1,0'),
    middle,
    top,
    width / 2 + 1,
    width,
  );
  canvas.solid(roof, 'tile', round);
  canvas.ink(placed(ARCH, middle, top + 4, width / 8, 7));
  const pennant = [...box(0, 0, 1, 8), ...path('0,0 8,2 0,4.5')];
  canvas.fill(placed(pennant, middle, top - width - 7), 'gold', 1);
}

function paintCastle(canvas: Canvas): void {
  const wall = plus(across([170, 1], [250, 0.7]), masonry(0.75, 8, 4));
  paintTower(canvas, 176, 24, 16, 60);
  paintTower(canvas, 160, 32, 8, 60);
  paintTower(canvas, 200, 32, 8, 60);
  canvas.solid([...box(161, 43, 46, 20), ...battlements(161, 43, 46)], 'stone', wall);
  for (const x of [172, 184, 196]) canvas.ink(placed(ARCH, x, 47, 2, 7));
  canvas.lighten(box(161, 54, 46, 8), down([54, -0.2], [60, -0.9]));
  canvas.solid([...box(150, 60, 68, 22), ...battlements(152, 60, 64)], 'stone', wall);
  canvas.lighten(path('152,57 156,57 164,82 152,82'), -0.5);
  paintTower(canvas, 136, 48, 16, 84);
  paintTower(canvas, 216, 48, 16, 84);
  canvas.ink(placed(ARCH, 184, 64, 10, 18));
  canvas.fill(placed(ARCH, 184, 67, 7, 15), 'gold', (x, y) => (x % 3 < 1 || y % 4 < 1 ? 0.1 : 1));
}

function paintLand(canvas: Canvas): void {
  const grass = mottle(0.1, 9, 2);
  const mound = path('90,100 ~120,80 150,80 220,80 ~246,80 264,88 264,110 90,110');
  canvas.fill(mound, 'meadow', plus(glow(176, 88, [22, 0.46], [80, 0.08]), grass));
  const field = path('-8,84 ~50,76 110,92 ~180,106 264,98 264,140 -8,140');
  canvas.fill(field, 'meadow', plus(glow(104, 108, [20, 0.58], [44, 0.14], 3.9), grass));
  const road = path(
    '76,140 ~100,124 116,116 ~90,108 84,100 ~82,92 66,83 72,82 ~92,90 98,98 ~110,107 134,109 ~170,106 178,99 ~160,92 179,82 189,82 ~176,91 194,98 ~192,110 156,118 ~146,126 150,140',
  );
  for (const { x, y } of scatter(90, { x: 0, y: 92, width: 256, height: 44 })) {
    const tuft = placed(line('-2,-2 -1,1 | 1,-3 1,1 | 4,-2 3,1'), x, y, 1, (y - 80) / 50);
    canvas.lighten(tuft, -0.45);
  }
  canvas.fill(road, 'meadow', plus(1, mottle(0.1, 5, 1.2)));
  for (const [x, y, height] of [
    [18, 90, 22],
    [5, 104, 46],
    [228, 112, 26],
    [246, 126, 48],
  ] as const)
    for (const bough of pine(x, y, height))
      canvas.solid(bough, 'leaf', across([x - 6, 0.5], [x + 2, 0]));
}

function paintSignpost(canvas: Canvas): void {
  const finger = path('-3,0 16,0 21,4 16,8 -3,8');
  canvas.ink(box(182, 112, 4, 24));
  canvas.solid(placed(finger, 187, 113, 1, 0.75), 'wood', 1);
  canvas.solid(placed(finger, 181, 121, -1, 0.75), 'wood', 1);
  canvas.ink(line('188,115 200,115 | 168,123 180,123'));
}

function paintRider(canvas: Canvas): void {
  const horse = [
    ...path(
      '-17,-22 ~-14,-28 -4,-26 6,-26 ~10,-37 18,-38 19,-42 21,-37 28,-28 25,-25 19,-29 ~17,-22 15,-16 ~4,-11 -8,-14 ~-18,-13',
    ),
    ...line(
      '-13,-18 -17,-8 -16,0 | -9,-17 -10,-8 -7,0 | 9,-17 9,-8 9,0 | 12,-18 20,-14 18,-6',
      5,
      2,
    ),
    ...line('-16,-24 ~-24,-25 -24,-9', 2, 4),
  ];
  const knight = [
    ...oval(0, -44, 3.4, 4),
    ...path(
      '-4,-40 4,-40 4,-25 -4,-25 -16,-28 ~-8,-32 | 0,-47 ~-3,-55 -10,-48 ~-4,-50 -2,-46 | 11,-62 23,-60 18,-58 22,-55 10,-55',
    ),
    ...line('2,-37 8,-33', 3),
    ...line('6,-18 11,-64', 1.4),
  ];
  canvas.ink(placed([...horse, ...knight], 42, 133, 0.8));
}

export function paintCastleRoad(canvas: Canvas): void {
  paintSky(canvas);
  paintCastle(canvas);
  paintLand(canvas);
  paintSignpost(canvas);
  paintRider(canvas);
}
