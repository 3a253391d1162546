// The end of the Run: the last door stands open, and the safe-cracker cheers on top of the gold.
import { range, wrap } from '../../../../../src-shared/numbers';
import type { Point } from '../../../../model/framebuffer';
import { band, type Canvas } from '../canvas';
import { across, chance, down, glow, masonry, mottle, plus, scales, type Lighting } from '../light';
import { box, line, oval, path, placed, type Shape } from '../shape';
import { around, paintGem, paintSparkles, scatter } from './props';

const FLOOR = 104;
const MOUTH = { x: 164, y: 56, radius: 46 };
/** It is seen from the side, so its circles are `squash` times as wide as they are high. */
const DOOR = { x: 48, y: 62, squash: 0.7 };

const onDoor = (shape: Shape, aside = 0): Shape =>
  placed(shape, DOOR.x + aside, DOOR.y, DOOR.squash, 1);

const spoke = ({ x, y }: Point, from: number, to: number, width: number): Shape =>
  line(`${x * from},${y * from} ${x * to},${y * to}`, width);

/** Lighter and darker by turns, round the source of the light. */
const rays =
  (amount: number): Lighting =>
  (x, y) =>
    amount * Math.sign(Math.sin(12 * Math.atan2(y - MOUTH.y + 4, x - MOUTH.x)));

function paintRoom(canvas: Canvas): void {
  const lit = glow(MOUTH.x, MOUTH.y, [60, 1], [190, 0.35]);
  canvas.fill(band(0, FLOOR), 'night', plus(lit, -0.15, rays(0.25), masonry(1.2, 24, 8)));
  const tiles: Lighting = (x, y) => {
    const nearness = y - 72;
    const tile = Math.floor((1.7 * (x - MOUTH.x)) / nearness) + Math.floor(330 / nearness);
    return wrap(tile, 2);
  };
  canvas.fill(band(FLOOR + 1), 'ruby', (x, y) => tiles(x, y) * lit(x, y));
}

function paintMouth(canvas: Canvas): void {
  const { x, y, radius } = MOUTH;
  canvas.ink(oval(x, y, radius + 13));
  canvas.solid(oval(x, y, radius + 10), 'gold', down([0, 0.5], [FLOOR, 0.8]), 2);
  for (const rivet of around(20)) {
    const at = (shape: Shape): Shape =>
      placed(shape, x + rivet.x * (radius + 5.5), y + rivet.y * (radius + 5.5));
    canvas.ink(at(oval(0.5, 0.5, 2.8)));
    canvas.fill(at(oval(0, 0, 1.7)), 'gold', 1);
  }
  canvas.ink(oval(x, y, radius + 1));
  const blaze = glow(x, y - 4, [14, 1.1], [radius, 0.74]);
  canvas.fill(oval(x, y, radius - 1), 'fire', plus(blaze, rays(0.09)));
}

function paintDoor(canvas: Canvas): void {
  for (const y of [32, 72]) {
    canvas.solid(box(76, y + 2, 34, 12), 'steel', down([y + 4, 1], [y + 14, 0.35]));
    canvas.solid(box(96, y - 3, 8, 22), 'steel', across([98, 1], [105, 0.4]));
  }
  canvas.ink(oval(DOOR.x + 8, 119, 46, 6));
  const edge = range(8).flatMap((slice) => onDoor(oval(0, 0, 57), slice * 2));
  canvas.solid(edge, 'steel', glow(90, 44, [6, 0.9], [70, 0.3]));
  for (const { x, y } of around(18).filter((bolt) => bolt.x > 0.45)) {
    const socket = (shape: Shape): Shape =>
      placed(shape, DOOR.x + 7.5 + x * 57 * DOOR.squash, DOOR.y + y * 57);
    canvas.ink(socket(oval(0, 0, 4, 4.5)));
    canvas.fill(socket(oval(0.5, -0.5, 2.4, 3)), 'steel', 1);
  }
  const sheen: Lighting = (x, y) =>
    0.5 + 0.28 * Math.sin(2 * Math.atan2(y - DOOR.y, x - DOOR.x) + 3);
  canvas.solid(onDoor(oval(0, 0, 57)), 'steel', 0.92, 3);
  canvas.ink(around(16).flatMap(({ x, y }) => onDoor(oval(x * 51, y * 51, 2.6, 2))));
  canvas.solid(onDoor(oval(0, 0, 44)), 'steel', sheen);
}

function paintWheel(canvas: Canvas): void {
  const handles = around(6, 0.3).flatMap((way) => [
    ...spoke(way, 0, 33, 5),
    ...oval(way.x * 35, way.y * 35, 5),
  ]);
  canvas.ink(placed(onDoor(handles), 1, 2));
  canvas.solid(onDoor(oval(0, 0, 26), -2), 'steel', 1, 2);
  canvas.ink(onDoor(oval(0, 0, 20), -2));
  canvas.solid(onDoor(handles, -2), 'steel', 1, 1);
  canvas.solid(onDoor(oval(0, 0, 9), -3), 'steel', 1, 2);
  canvas.ink(onDoor(oval(0, 0, 3.5), -3));
}

/** A pyramid of them. `x` and `y` are the middle of its base. */
function paintIngots(canvas: Canvas, x: number, y: number, layers: number, size: number): void {
  for (const layer of range(layers)) {
    for (const place of range(layers - layer)) {
      const middle = x + (place - (layers - layer - 1) / 2) * 16 * size;
      const at = (text: string): Shape => placed(path(text), middle, y - layer * 7 * size, size);
      canvas.solid(at('-7.5,0 -5.5,-6 5.5,-6 7.5,0'), 'gold', 1);
      canvas.lighten(at('-7.5,0 -7,-1.5 4.5,-1.5 3.5,-6 5.5,-6 7.5,0'), -0.45);
    }
  }
}

function paintGold(canvas: Canvas): void {
  const spill = path(
    '128,84 ~146,80 156,72 172,72 ~184,80 200,84 ~194,90 196,96 ~200,108 216,114 ~244,120 250,140 84,140 ~92,122 112,116 ~130,110 132,96 ~134,90',
  );
  const lit = glow(MOUTH.x, 84, [22, 1.05], [70, 0.55], 1.2);
  canvas.solid(spill, 'gold', plus(lit, scales(0.7, 6, 3), mottle(0.15, 9, 4)));
  for (const { x, y } of scatter(34, { x: -50, y: 0, width: 100, height: 48 })) {
    const coin = oval(0, 0, 3 + y / 22, 1.6 + y / 40 + chance(x, y));
    canvas.solid(placed(coin, MOUTH.x + x * (0.45 + y / 60), 88 + y), 'gold', 1, 1);
  }
  for (const x of [68, 46]) canvas.solid(oval(x, 132 - x / 22, 5, 2.6), 'gold', 1, 1);
  canvas.ink(path('190,136 216,105 236,105 256,128 256,136'));
  paintIngots(canvas, 226, 135, 4, 1);
  paintGem(canvas, 144, 112, 'ruby');
  paintGem(canvas, 112, 128, 'steel');
  paintGem(canvas, 168, 128, 'amethyst');
}

function paintSafeCracker(canvas: Canvas): void {
  const at = (shape: Shape): Shape => placed(shape, MOUTH.x, 74);
  canvas.ink(
    at([
      ...oval(0, -39, 4, 4.4),
      ...path(
        '-8,-41 -8,-43 -4.4,-43 ~-5,-49 0,-49 ~5,-49 4.4,-43 8,-43 8,-41 | -2,-36 2,-36 2,-33 6,-33 5,-18 -5,-18 -6,-33 -2,-33',
      ),
      ...line('-5,-32 -13,-37 -15,-46 | 4,-32 12,-35 17,-43', 4, 2.6),
      ...line('-3,-19 -6,-10 -8,-1 | 2,-19 9,-12 7,-1', 5.4, 3),
      ...line('-8,-1 -12,0 | 7,-1 11,0', 3),
      ...oval(-14.5, -47, 2.4),
      ...path('15,-47 22,-47 20,-42 ~32,-30 25,-25 ~12,-22 14,-31 ~15,-38 18,-42'),
    ]),
  );
  canvas.fill(at(range(4).flatMap((stripe) => box(-4, stripe * 3 - 31, 8, 1))), 'fire', 1);
}

export function paintVault(canvas: Canvas): void {
  paintRoom(canvas);
  paintMouth(canvas);
  paintDoor(canvas);
  paintWheel(canvas);
  paintGold(canvas);
  paintSafeCracker(canvas);
  paintSparkles(canvas, '28,2 30,6 28,10', 'snow');
}
