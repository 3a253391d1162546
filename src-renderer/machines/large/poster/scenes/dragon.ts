// Tape 2, Counting: a dragon who knows its hoard to the last coin.
import { range } from '../../../../../src-shared/numbers';
import { band, type Canvas } from '../canvas';
import { across, chance, down, glow, masonry, mottle, plus, scales } from '../light';
import { box, line, oval, path, placed } from '../shape';
import { paintGem, paintSparkles, scatter } from './props';

const HIDE = plus(0.97, scales(0.7, 7, 5));

function paintCave(canvas: Canvas): void {
  const gloom = plus(
    down([0, 0.2], [110, 0.6]),
    glow(130, 60, [20, -0.25], [70, 0], 2),
    mottle(0.3, 7, 22),
  );
  canvas.fill(band(), 'night', gloom);
  for (const index of range(19)) {
    const length = 5 + 16 * chance(index, 3);
    const spike = placed(path('-9,-0.2 9,-0.2 ~2,0.3 0,1 ~-2,0.3'), index * 14, 0, 1, length);
    canvas.solid(spike, 'night', across([index * 14 - 4, 1], [index * 14 + 2, 0]));
  }
}

function paintWing(canvas: Canvas): void {
  const wing = path(
    '146,76 150,40 168,8 ~212,2 250,24 ~230,26 234,50 ~214,44 210,68 ~194,58 184,78',
  );
  canvas.solid(wing, 'ruby', glow(168, 10, [10, 0.35], [60, 1]));
  const fingers =
    '168,9 ~212,2 250,24 | 168,9 ~208,20 234,50 | 168,9 ~196,34 210,68 | 168,9 ~180,44 184,78';
  canvas.lighten(placed(line(fingers, 2, 7), -2, 3), -0.4);
  canvas.ink(line(fingers, 3, 1.5));
  const arm = [...line('150,80 148,42 167,9', 11, 4), ...path('165,10 ~160,4 154,4 ~164,0 171,8')];
  canvas.solid(arm, 'leaf', 0.8, 3);
}

function paintBody(canvas: Canvas): void {
  const neckSpines =
    '108,28 120,20 118,34 | 118,33 133,31 124,44 | 124,44 138,47 126,55 | 125,55 138,62 124,66';
  const tailSpines = '184,76 197,70 196,82 | 196,81 209,79 204,91';
  canvas.solid(path(`${neckSpines} | ${tailSpines}`), 'leaf', 0.75, 1);
  const tail = [
    ...line('196,94 ~236,112 241,88 ~243,76 236,70', 18, 3),
    ...path('228,60 243,67 236,69 233,76'),
  ];
  canvas.solid(tail, 'leaf', HIDE, 4);
  const body = [...line('98,32 ~126,32 116,60 ~106,88 140,90', 17, 31), ...oval(162, 90, 42, 19)];
  canvas.solid(body, 'leaf', HIDE, 6);
  const plates = line('103,43 ~110,46 107,58 ~94,88 120,101', 4, 11);
  canvas.solid(plates, 'leaf', plus(1.1, masonry(1.1, 999, 4)));
  const hindLeg = [...oval(184, 92, 16, 14), ...line('188,100 190,108 168,109', 11, 7)];
  canvas.solid(hindLeg, 'leaf', HIDE, 5);
  const foreLeg = [...oval(136, 86, 9, 10), ...line('137,88 134,103 108,105', 13, 7)];
  canvas.solid(foreLeg, 'leaf', HIDE, 4);
}

function paintHead(canvas: Canvas): void {
  canvas.solid(line('94,24 ~100,12 112,9 | 101,27 ~112,18 126,18', 6, 1), 'stone', 0.95, 1);
  canvas.ink(path('62,36 94,34 94,46 68,52'));
  const jaw = path('100,36 92,41 80,47 66,51 67,56 ~82,56 92,51 102,53 100,48 108,46');
  canvas.solid(jaw, 'leaf', 0.85, 2);
  const skull = path(
    '56,34 ~56,27 62,27 66,30 78,27 ~84,18 94,21 ~106,24 108,34 113,41 102,41 ~96,44 90,38 ~74,38 58,40',
  );
  canvas.solid(skull, 'leaf', 0.92, 3);
  const tooth = path('-2,0 2,0 0,5');
  for (const x of [61, 68, 75, 82]) canvas.fill(placed(tooth, x, 40), 'stone', 1);
  canvas.fill(placed(tooth, 71, 50, 0.8, -0.7), 'stone', 1);
  canvas.fill(placed(tooth, 78, 48, 0.8, -0.7), 'stone', 1);
  canvas.solid(path('81,31 ~84,26 94,26 ~92,33 81,31'), 'gold', 1);
  canvas.ink([...box(86, 26, 2, 6), ...line('78,30 ~84,23 96,24', 1.6), ...oval(61, 32, 2, 1.2)]);
}

function paintFlame(canvas: Canvas): void {
  const flame = path(
    '66,45 ~48,38 36,42 ~28,32 14,36 ~22,40 22,45 ~10,42 0,52 ~8,51 12,55 ~2,60 2,74 ~8,66 16,68 ~12,74 14,82 ~22,70 32,70 ~32,74 30,78 ~48,68 50,58 ~56,50 66,48',
  );
  const heat = glow(46, 51, [2, 0.85], [24, 0.33], 1.4);
  canvas.fill(flame, 'fire', (x, y) => heat(x, y) + mottle(0.16, 10, 3)(x, y + x * 0.45));
}

function paintHoard(canvas: Canvas): void {
  const heap = path(
    '-8,116 ~24,86 48,92 ~66,98 84,104 ~98,112 112,112 ~160,114 200,112 ~236,108 264,100 264,144 -8,144',
  );
  const coins = plus(
    glow(120, 108, [10, 0.95], [44, 0.4], 3),
    scales(0.8, 6, 3),
    mottle(0.2, 9, 4),
  );
  canvas.solid(heap, 'gold', coins);
  for (const { x, y } of scatter(26, { x: 60, y: 112, width: 190, height: 24 }))
    canvas.solid(oval(x, y, 4, 2 + chance(x, y)), 'gold', 1, 1);
  const claw = path('2,-2 ~-4,-3 -4,6 ~-1,2 2,2');
  for (const x of [116, 109, 102, 180, 173, 166]) canvas.solid(placed(claw, x, 107), 'stone', 1);
  paintGem(canvas, 136, 120, 'ruby');
  paintGem(canvas, 96, 128, 'steel');
  paintGem(canvas, 184, 128, 'amethyst');
}

/** They fall by two coins at a time, as if the dragon had been counting. */
function paintStacks(canvas: Canvas): void {
  for (const stack of range(4)) {
    const x = 10 + stack * 17;
    for (const coin of range(10 - stack * 2)) {
      const middle = x + Math.round(1.4 * chance(stack, coin));
      canvas.solid(oval(middle, 133 - coin * 3, 7.5, 3), 'gold', across([x, 1], [x + 9, 0.55]));
    }
  }
}

function paintCrown(canvas: Canvas): void {
  const crown = path('212,132 208,116 217,123 222,112 228,123 237,116 233,132 ~222,136');
  canvas.ink(placed(crown, -44.5, -24.5, 1.2));
  canvas.solid(crown, 'gold', down([112, 1.1], [136, 0.9]), 2);
  canvas.ink([216, 222, 228].flatMap((x) => oval(x + 0.5, 129, 1.6)));
}

export function paintDragon(canvas: Canvas): void {
  paintCave(canvas);
  paintWing(canvas);
  paintBody(canvas);
  paintHead(canvas);
  paintFlame(canvas);
  paintHoard(canvas);
  canvas.lighten(box(0, 96, 80, 40), glow(28, 130, [14, -0.6], [34, 0], 1.6));
  paintStacks(canvas);
  paintCrown(canvas);
  paintSparkles(canvas, '6,10 9,11 27,10', 'snow');
}
