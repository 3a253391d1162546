// Tape 6, Asking: the sphinx, who asked the best question of all, at sunrise.
import { wrap } from '../../../../../src-shared/numbers';
import { band, type Canvas } from '../canvas';
import { across, down, glow, masonry, mottle, plus, type Lighting } from '../light';
import { box, line, oval, paired, path, placed, type Shape } from '../shape';
import { paintSparkles } from './props';

const HORIZON = 96;
const SUN = { x: 64, y: 64 };
const HEAD = { x: 184, y: 8 };

const onHead = (shape: Shape): Shape => placed(shape, HEAD.x, HEAD.y);

function paintSky(canvas: Canvas): void {
  const reach = glow(SUN.x, SUN.y, [70, 0.045], [110, 0]);
  const rays: Lighting = (x, y) =>
    reach(x, y) * Math.sign(Math.sin(14 * Math.atan2(y - SUN.y, x - SUN.x)));
  const sunrise = plus(
    glow(SUN.x, SUN.y + 8, [17, 0.86], [100, 0.05], 1),
    rays,
    down([40, 0], [HORIZON, 0.06]),
  );
  canvas.fill(band(0, HORIZON), 'dawn', sunrise);
  paintSparkles(canvas, '29,1 28,6 30,4', 'snow');
  canvas.fill(oval(SUN.x, SUN.y, 16), 'dawn', 1);
}

function paintPyramid(canvas: Canvas, x: number, height: number): void {
  const at = (text: string): Shape => placed(path(text), x, HORIZON, height);
  const sunward = Math.sign(SUN.x - x);
  canvas.solid(at('0,-1 1,0 -1,0'), 'ruby', plus(0.25, masonry(0.25, 9, 4)));
  canvas.solid(at(`0,-1 ${sunward},0 ${sunward * 0.3},0`), 'ruby', plus(1, masonry(0.8, 9, 4)));
}

function paintDesert(canvas: Canvas): void {
  const sand = plus(down([HORIZON, 0.5], [102, 0.66]), mottle(0.03, 20, 1.5));
  canvas.fill(band(HORIZON), 'fire', sand);
  const dune = path('-4,130 ~30,126 60,129 ~90,133 112,128 112,136 -4,136');
  canvas.fill(dune, 'fire', plus(down([128, 0.54], [136, 0.36]), mottle(0.1, 14, 1.2)));
}

function paintCaravan(canvas: Canvas): void {
  const camel = [
    ...path(
      '-8,-10 ~-6,-16 -2,-17 ~2,-16 4,-12 ~8,-11 8,-18 11,-19 14,-17 14,-15 11,-16 ~11,-7 4,-7 -6,-7',
    ),
    ...line('-7,-9 -9,-4 -8,0 | -5,-9 -5,0 | 2,-9 1,0 | 3,-9 5,-4 5,0', 1.6, 1.1),
    ...path('-6,-14 -3.5,-21 0,-21 3,-17 0,-17 1,-14'),
    ...oval(-1.4, -23, 2.1),
  ];
  for (const x of [22, 50, 78]) canvas.ink(placed(camel, x, 123, 0.8));
}

function paintBody(canvas: Canvas): void {
  canvas.ink(box(150, 100, 106, 28));
  const weathered = plus(0.7, masonry(0.35, 22, 6), mottle(0.12, 12, 2));
  const back = path('200,78 ~232,80 246,82 ~266,86 266,124 200,124');
  canvas.solid(back, 'sand', plus(weathered, -0.2), 6);
  const haunch = path('226,124 ~226,112 238,112 ~232,92 254,92 268,96 268,124');
  canvas.solid(haunch, 'sand', weathered, 4);
  canvas.solid(path('160,66 208,66 ~220,80 218,122 152,122 ~148,80'), 'sand', weathered, 7);
  canvas.solid(box(113, 127, 150, 10), 'sand', plus(0.75, masonry(0.75, 16, 4)));
  const paw = path('0,0 ~-2,-13 12,-14 30,-16 ~36,-18 38,-30 ~52,-34 54,-18 ~54,-4 40,0');
  for (const x of [118, 168]) {
    canvas.solid(placed(paw, x, 127), 'sand', 0.95, 4);
    canvas.ink(placed(line('6,-1 ~5,-6 9,-9 | 13,-1 ~12,-6 16,-9 | 20,-1 ~19,-6 23,-9'), x, 127));
  }
}

function paintHeaddress(canvas: Canvas): void {
  const cloth = onHead(paired(path('0,0 ~16,0 22,8 ~31,26 32,52 22,58 20,80 9,80 9,56 0,56')));
  const isStripe = (x: number, y: number): boolean => {
    const [aside, fall] = [Math.abs(x - HEAD.x), y - HEAD.y];
    return fall < 24 ? wrap(9 * Math.atan2(24 - fall, aside), 2) < 0.8 : wrap(fall, 5) < 2;
  };
  const lit = across([HEAD.x - 10, 1], [HEAD.x + 34, 0.6]);
  canvas.solid(cloth, 'gold', lit);
  canvas.veil(cloth, 'lapis', (x, y) => (isStripe(x, y) ? lit(x, y) : 0));
  canvas.ink(onHead(path('-15,22 15,22 ~20,44 9,60 -9,60 ~-20,44')));
}

function paintFace(canvas: Canvas): void {
  canvas.solid(onHead(paired(oval(17, 31, 2.5, 6))), 'sand', 0.8, 1);
  const face = onHead(path('-15,17 15,17 15,34 ~13,53 0,54 ~-13,53 -15,34'));
  canvas.solid(face, 'sand', across([HEAD.x + 2, 1], [HEAD.x + 17, 0.5]));
  canvas.solid(onHead(path('-16,15 ~0,11 16,15 16,19 ~0,15 -16,19')), 'gold', 1);
  canvas.solid(onHead(path('0,3 ~6,5 2,12 1,17 -1,17 -2,12 ~-6,5')), 'gold', 1, 1);
  const beard = onHead(path('-3,55 3,55 4,70 ~0,73 -4,70'));
  canvas.solid(beard, 'gold', plus(0.9, masonry(0.9, 99, 3)));
  canvas.lighten(onHead(path('1,26 3,28 5,39 1,40')), -0.45);
  const brow = path('2,24 ~8,20 14,24 ~8,22.4 2,25.4');
  const eye = path('3,30 ~7,24 12,28 15,28 15,29.4 12,30 ~7,33');
  canvas.ink(onHead(paired([...brow, ...eye])));
  canvas.fill(onHead(paired(path('4.4,29.8 ~7,26.6 11.4,29.2 ~7,31.6'))), 'sand', 1);
  const nose = path('0,40 4,38 4,40 0,41.4');
  const lips = path('0,45 2,44.4 7,44.4 3,46.4 0,46.4 | 0,48 3,48 0,49.6');
  canvas.ink(onHead(paired([...oval(7.5, 29, 1.7, 2), ...nose, ...lips])));
}

export function paintSphinx(canvas: Canvas): void {
  paintSky(canvas);
  paintPyramid(canvas, 116, 36);
  paintPyramid(canvas, 14, 44);
  paintDesert(canvas);
  paintCaravan(canvas);
  paintBody(canvas);
  paintHeaddress(canvas);
  paintFace(canvas);
}
