// Tape 1, Marks: a lighthouse signals to a ship that crosses the moon.
import { range } from '../../../../../src-shared/numbers';
import { band, type Canvas } from '../canvas';
import { across, down, glow, masonry, mottle, noise, plus, type Lighting } from '../light';
import { box, line, oval, paired, path, placed, type Shape } from '../shape';
import { bird, paintSparkles, paintStars, scatter } from './props';

const HORIZON = 96;
const MOON = { x: 64, y: 76 };
const TOWER_X = 192;

const onTower = (shape: Shape): Shape => placed(shape, TOWER_X, 0);

function paintSky(canvas: Canvas): void {
  const haze = plus(down([30, 0], [HORIZON, 0.5]), mottle(0.18, 40, 5));
  const halo = glow(MOON.x, MOON.y, [31, 0.95], [50, 0], 1.4);
  canvas.fill(band(0, HORIZON), 'night', plus(haze, halo));
  paintStars(canvas, 60, 44);
  paintSparkles(canvas, '17,0 29,6', 'stone');
  const seas = mottle(1, 11, 9);
  canvas.fill(oval(MOON.x, MOON.y, 32), 'snow', (x, y) => (seas(x, y) > 0.2 ? 0.82 : 1));
  canvas.fill([...bird(136, 60, 1.1), ...bird(152, 52), ...bird(160, 68)], 'snow', 1);
}

function paintBeams(canvas: Canvas): void {
  const beam: Lighting = (x, y) => {
    const distance = Math.abs(x - TOWER_X);
    const offAxis = Math.abs(y - 26 + (TOWER_X - x) * 0.04) / (4 + distance * 0.085);
    return (1.15 - distance / 230) * (1 - offAxis ** 2);
  };
  canvas.veil(band(0, 42), 'gold', beam);
}

function paintSea(canvas: Canvas): void {
  const moonlight = glow(MOON.x, 100, [8, 0.75], [60, 0.08]);
  canvas.fill(band(HORIZON), 'sea', (x, y) => {
    const swell = noise(x / 9, y / 1.1);
    return 0.24 + 0.14 * swell + (swell > 0 ? moonlight(x, y) : 0);
  });
}

function paintWaves(canvas: Canvas, y: number, size: number): void {
  const crest = '0,4 ~9,3 14,-2 ~18,-6 23,-3';
  for (const index of range(Math.ceil(10 / size))) {
    const x = index * 27 * size - (y % 23);
    const top = y + 2 * noise(index, y);
    const wave = placed(path(`${crest} ~19,-1 22,2 ~25,4 30,4 30,14 0,14`), x, top, size);
    canvas.fill(wave, 'sea', down([top - 4 * size, 0.55], [top + 8 * size, 0.1]));
    canvas.fill(placed(line(crest, 0.5, 2), x, top, size), 'sea', 0.8);
  }
}

function paintShip(canvas: Canvas): void {
  const sail = path('-7,0 7,0 ~10,4 8,8 ~1,5 -6,8 ~-4,4');
  canvas.ink([
    ...path('40,85 50,86 51,90 76,90 88,86 ~85,96 79,99 47,99 ~42,94'),
    ...line('54,58 54,90 | 69,51 69,90 | 86,87 95,82 | 69,58 91,84 | 54,62 42,85'),
    ...placed(sail, 54, 77, 0.85, 1.3),
    ...placed(sail, 54, 66, 0.65, 1.1),
    ...placed(sail, 69, 76, 0.9, 1.4),
    ...placed(sail, 69, 66, 0.75, 1.1),
    ...placed(sail, 69, 58, 0.5, 0.9),
    ...path('69,51 77,53 69,55 | 54,58 60,60 54,62 | 79,73 ~86,80 88,85 80,85'),
  ]);
}

function paintTower(canvas: Canvas): void {
  const round = across([TOWER_X - 6, 1], [TOWER_X + 16, 0.25]);
  const tower = onTower(path('-11,40 11,40 16,98 -16,98'));
  canvas.solid(tower, 'stone', round);
  const isStripe = (y: number): boolean => Math.floor((y - 32) / 16) % 2 === 1;
  canvas.veil(tower, 'ruby', (x, y) => (isStripe(y) ? round(x, y) : 0));
  const opening = path('-2,7 -2,2 ~0,-2 2,2 2,7');
  canvas.ink([...placed(opening, 191, 52), ...placed(opening, 191, 68)]);
  canvas.ink(placed(opening, 191, 85, 1.7));
  canvas.solid(onTower(box(-8, 17, 16, 17)), 'gold', 1);
  canvas.fill(oval(TOWER_X, 25, 4, 6), 'fire', 1);
  canvas.ink(onTower(paired(box(7, 17, 1, 17))));
  canvas.solid(onTower(path('-12,16 ~-9,8 -1,7 0,0 1,7 ~9,8 12,16')), 'ruby', round);
  canvas.solid(onTower(path('-16,37 16,37 12,42 -12,42')), 'stone', round);
  const posts = range(8).flatMap((post) => box(post * 4 - 15, 33, 1, 4));
  canvas.fill(onTower([...posts, ...box(-16, 32, 32, 1)]), 'stone', 0.95);
}

function paintCottage(canvas: Canvas): void {
  canvas.solid(box(235, 64, 4, 9), 'ruby', 0.8);
  const wall = plus(across([208, 0.4], [220, 1]), masonry(0.5, 8, 4));
  canvas.solid(box(209, 80, 39, 17), 'stone', wall);
  canvas.solid(path('209,72 243,72 251,80 208,80'), 'ruby', plus(0.9, masonry(0.9, 4, 3)));
  for (const x of [216, 232]) {
    canvas.solid(box(x, 81, 8, 7), 'gold', 1);
    canvas.ink([...box(x + 4, 81, 1, 7), ...box(x, 84, 8, 1)]);
  }
}

function paintRocks(canvas: Canvas): void {
  const rocks = [
    '160,106 168,97 200,96 262,96 262,140 156,140',
    '206,112 218,103 236,106 246,116 244,140 200,140',
    '166,116 176,105 192,108 204,122 204,140 160,140',
    '140,124 148,110 158,108 168,120 174,140 134,140',
    '222,130 236,119 262,116 262,142 216,142',
    '182,134 192,124 208,126 218,142 178,142',
  ];
  const wet = plus(down([96, 0.24], [136, 0.1]), mottle(0.14, 4, 8));
  for (const rock of rocks) {
    canvas.solid(path(rock), 'steel', wet, 4);
    canvas.lighten(placed(line(rock), 1, 0.5), 0.4);
  }
  const spray = path('112,136 ~132,132 134,116 ~138,126 144,124 ~146,134 164,136');
  canvas.fill(spray, 'sea', plus(down([116, 1], [140, 0.6]), mottle(0.4, 2)));
  for (const { x, y } of scatter(34, { x: 124, y: 108, width: 18, height: 20 }))
    canvas.fill(box(x, y, 1, 1), 'sea', 1);
}

export function paintLighthouse(canvas: Canvas): void {
  paintSky(canvas);
  paintBeams(canvas);
  paintSea(canvas);
  paintShip(canvas);
  paintWaves(canvas, 117, 0.8);
  paintWaves(canvas, 129, 1.3);
  paintCottage(canvas);
  paintTower(canvas);
  paintRocks(canvas);
}
