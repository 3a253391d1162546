// The Run in the Spectrum's colours: blocks of paper, each with one ink of the same brightness.
import { range } from '../../../src-shared/numbers';
import type { Paint } from '../large/art';
import {
  litWindows,
  mortar,
  SKY_ROWS,
  type Pigment,
  type Scenery,
  type Surface,
} from '../large/heist/scenery';
import { BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, rgbOf, WHITE, YELLOW } from './display';

const dull = (colour: number): Paint => [rgbOf(colour)];
const bright = (colour: number): Paint => [rgbOf(colour, true)];

const PIGMENTS: Readonly<Record<Pigment, Paint>> = {
  red: bright(RED),
  pink: bright(MAGENTA),
  violet: dull(MAGENTA),
  blue: dull(CYAN),
  cyan: bright(CYAN),
  green: bright(GREEN),
  gold: bright(YELLOW),
  wood: dull(YELLOW),
  steel: dull(WHITE),
  white: bright(WHITE),
};

const plain = (paper: Paint, ink: Paint): Surface => ({ paper, ink });

const patterned = (
  paper: Paint,
  ink: Paint,
  isInk: (x: number, y: number) => boolean,
): Surface => ({
  paper,
  ink,
  pattern: { paint: ink, isInk },
});

const DARK = plain(dull(BLACK), bright(WHITE));
const BLACK_ROWS = 2;

/** Black thins out over the blue, in the two rows under the title. */
function isDusk(x: number, y: number): boolean {
  const depth = (y >> 2) - 2 * BLACK_ROWS;
  const rank = [0, 2, 3, 1][(x % 2) + 2 * (y % 2)] ?? 0;
  return depth >= 0 && rank < 3 - depth;
}

const isAwning = (x: number, y: number): boolean =>
  x % 8 < 4 && (y < 7 || x % 4 === 1 || x % 4 === 2);
const isCornice = (x: number, y: number): boolean => y === 2 || y === 7 || (y > 3 && x % 4 === 0);

export const SCENERY: Scenery = {
  surfaces: {
    sky: {
      paper: range(SKY_ROWS).map((row) => rgbOf(row < BLACK_ROWS ? BLACK : BLUE)),
      ink: dull(WHITE),
      pattern: { paint: dull(BLACK), isInk: isDusk },
    },
    tower: patterned(dull(BLACK), dull(YELLOW), litWindows(8)),
    pavement: patterned(
      dull(WHITE),
      dull(BLACK),
      (x, y) => y === 3 || y > 5 || (y < 3 && (x + y) % 16 === 0),
    ),
    cellar: patterned(dull(BLUE), dull(BLACK), mortar(8)),
    'shop-wall': patterned(dull(RED), dull(BLACK), mortar(8)),
    'office-wall': patterned(dull(CYAN), dull(BLUE), mortar(16)),
    'penthouse-wall': patterned(dull(MAGENTA), dull(BLACK), mortar(8)),
    'shop-ledge': patterned(bright(WHITE), bright(RED), isAwning),
    'office-ledge': patterned(dull(WHITE), dull(BLACK), isCornice),
    'penthouse-ledge': patterned(dull(YELLOW), dull(BLACK), isCornice),
    'shop-room': DARK,
    'office-room': DARK,
    'penthouse-room': DARK,
    alcove: DARK,
    window: plain(bright(YELLOW), dull(BLACK)),
    hoarding: plain(dull(BLACK), bright(YELLOW)),
    nameplate: plain(dull(WHITE), dull(BLACK)),
    plate: plain(bright(BLUE), bright(WHITE)),
    chosen: plain(bright(YELLOW), dull(BLACK)),
    banner: plain(bright(MAGENTA), bright(BLACK)),
    feat: plain(bright(GREEN), bright(BLACK)),
  },
  border: rgbOf(BLACK),
  title: bright(YELLOW),
  hasColourClash: true,
  tinted: (sprite, pigment) => [{ sprite, paint: PIGMENTS[pigment] }],
};
