// The Course: an owl takes the class.
import { band } from '../canvas';
import { across, down, glow, mottle, plus, scales } from '../light';
import type { Pen } from '../pen';
import type { RampName } from '../ramp';
import { box, line, oval, paired, path, placed } from '../shape';
import { paintBall, query, repeated, slab } from './props';

/** The origin is the bridge of its spectacles. */
function paintOwlHead(pen: Pen, eyes: RampName): void {
  pen.solid(
    paired(path('0,-11 14,-11 24,-15 ~23,-8 21,-5 ~26,14 0,15')),
    'feather',
    glow(-4, 0, [12, 0.8], [28, 0.42]),
  );
  for (const side of [-1, 1]) {
    pen.ink(oval(8.5 * side, 0, 9));
    pen.fill(oval(8.5 * side, 0, 7), eyes, down([-7, 0.75], [0, 1]));
    pen.ink(oval(8.5 * side + 1.5, 0.5, 3.8));
    pen.fill(box(8.5 * side - 1, -2, 2, 2), eyes, 1);
  }
  pen.solid('-3,8 0,5 3,8 0,15', 'lemon', 0.9);
  pen.solid('-13,-16 13,-16 13,-9 ~0,-12 -13,-9', 'lapis', 0.7);
  pen.stroke('-13,-17 -13,-10 | 12,-17 12,-10', 1, 'lemon');
  pen.solid('-26,-20 0,-25 26,-20 0,-15', 'orchid', across([-26, 0.8], [26, 0.5]));
}

function paintOwl(pen: Pen): void {
  pen.solid(oval(0, 27, 20, 20), 'feather', 0.5, 3);
  pen.solid(oval(0, 29, 13, 16), 'feather', plus(0.95, scales(0.9, 6, 5)));
  pen.solid('-17,13 ~-30,26 -21,43 ~-10,30', 'feather', 0.55, 2);
  pen.solid(
    '17,15 ~30,18 38,6 ~44,12 39,18 ~38,24 33,24 ~31,30 26,28 ~22,33 17,29',
    'feather',
    0.6,
    2,
  );
  for (const x of [-12, 3]) pen.solid(repeated(slab(x, 43, 2.5, 5, 1), 3, 3.5), 'lemon', 0.9);
  paintOwlHead(pen, 'chalk');
  pen.stroke('-26,-16 -27,-8', 1, 'lemon');
  pen.fill('-28,-9 -25,-9 -24,-1 -29,-1', 'lemon');
}

/** `cells` are written `column,row`, and are the left ends of books 8 high. */
function paintBooks(pen: Pen, cells: string, length: number, ramps: readonly RampName[]): void {
  path(cells)
    .flat()
    .forEach(({ x, y }, index) => {
      const book = pen.at(x * 8, y * 8);
      book.solid(slab(0, 1, length, 7, 1), ramps[index] ?? 'scarlet', down([1, 0.85], [8, 0.5]));
      book.ink([...repeated(box(4, 1, 1, 7), 2, 2), ...repeated(box(length - 7, 1, 1, 7), 2, 2)]);
      book.ink(box(length / 2 - 6, 4, 12, 1));
    });
}

function paintBlackboard(pen: Pen): void {
  pen.solid(box(105, 9, 142, 62), 'feather', 0.65);
  pen.solid(box(109, 13, 134, 54), 'slate', plus(0.45, mottle(0.1, 24, 8)));
  (['scarlet', 'emerald', 'lemon', 'orchid'] as const).forEach((ramp, place) =>
    paintBall(pen, 128 + 16 * place, 24, 6, ramp),
  );
  pen.stroke('190,23 204,23 | 200,19 204,23 200,27', 1, 'chalk', 1);
  pen.fill([...repeated(oval(214, 24, 3.5), 3, 9)], 'chalk', 1);
  pen.fill(oval(232, 24, 2.4), 'slate', 0.45);
  pen.stroke(
    '139,39 143,44 150,35 | 156,36 164,44 | 164,36 156,44 | 171,39 175,44 182,35',
    1.5,
    'chalk',
    1,
  );
  pen
    .at(0, 4)
    .stroke(
      '124,55 ~128,50 131,55 ~134,60 138,55 ~142,50 145,55 ~148,60 152,55 | 160,53 168,53 | 160,57 168,57 | 176,56 ~182,50 186,56 ~190,60 196,54',
      1,
      'chalk',
      0.7,
    );
  pen.fill(placed(query(), 220, 41, 1.1), 'lemon', 0.9);
  pen.fill(box(200, 61, 8, 3), 'chalk', 1);
}

export function paintClassroom(pen: Pen): void {
  pen.fill(
    band(),
    'cobalt',
    plus(glow(56, 40, [30, 0.1], [110, 0.42]), down([64, 0], [80, -0.24])),
  );
  pen.solid(band(89), 'timber', down([88, 0.8], [96, 0.4]));
  paintBlackboard(pen);
  paintBooks(pen, '3,10 4,11', 56, ['scarlet', 'emerald']);
  paintBooks(pen, '25,9 24,10', 40, ['aqua', 'orchid']);
  pen.solid(line('92,50 128,35', 2.5, 1.5), 'feather', 1);
  paintOwl(pen.at(56, 32));
  paintBall(pen, 168, 81, 7, 'scarlet');
  pen.stroke('164,76 ~168,79 171,76 | 167,77 168,72');
  pen.fill(oval(164.5, 80, 1.2), 'glint', 1);
}

/** Its wing points up at whatever it is saying. */
export function paintLoneOwl(pen: Pen): void {
  pen.fill(band(), 'lapis', glow(36, 32, [16, 0.7], [44, 0]));
  paintOwl(pen.at(32, 24));
}

export function paintSmallClassroom(pen: Pen): void {
  pen.fill(band(), 'slate', 0.5);
  pen.solid(box(41, 0, 23, 32), 'emerald', 0.6);
  pen.stroke('46,9 50,13 57,5', 2);
  pen.stroke('46,19 57,19 | 46,24 54,24', 2);
  // At this size white eyes would share the Spectrum's cells with yellow feathers.
  paintOwlHead(pen.at(20, 20, 0.78), 'ivory');
}
