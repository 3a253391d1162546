// The Spectrum's pieces, colours and animations for the Large layout. No cell may hold more than
// one ink and one paper.
import { drawBelow, seededRandom } from '../../../src-shared/engine/random';
import { range, wrap } from '../../../src-shared/numbers';
import type { Triumph } from '../../model/board-view';
import type { Point, Rect, Rgb, Size } from '../../model/framebuffer';
import type { Art, Layer, Paint } from '../large/art';
import { drawing } from '../large/drawings';
import { kept } from '../large/kept';
import { lettersOf } from '../large/lettering';
import type { Mood, Show, Skin } from '../large/skin';
import {
  centredIn,
  hasInk,
  parseSprites,
  solid,
  spriteOf,
  trimmedGlyph,
  type Sprite,
} from '../large/sprite';
import { DECOR, ON_BLACK } from './decor';
import {
  BLACK,
  BLUE,
  CELL_SIZE,
  CROPPED_RASTER,
  CYAN,
  GREEN,
  MAGENTA,
  RED,
  rgbOf,
  WHITE,
  YELLOW,
} from './display';
import sheet from './pieces.txt?raw';
import { illustration, poster } from './poster';
import { font } from './print';
import { SCENERY } from './scenery';
import { MARKS_LAND } from './sounds';
import { TRAY } from './tray';

const shapeOf = parseSprites(sheet);
const BLOCK: Size = { width: 16, height: 16 };
const CHARACTERS = '1234567890';

const bright = (...colours: number[]): Paint => colours.map((colour) => rgbOf(colour, true));
const BRIGHT_WHITE = bright(WHITE);

/** There are seven inks, so the last three symbols have one in their upper cells and another in their lower. */
const TWO_TONES = [
  [YELLOW, RED],
  [WHITE, MAGENTA],
  [CYAN, GREEN],
];
const coloursOf = (symbol: number): number[] => TWO_TONES[symbol - WHITE - 1] ?? [symbol];

/** Puts the gap at the right and bottom, so that the top left cell holds no black. */
const inCorner = (sprite: Sprite): Sprite => spriteOf(BLOCK, (x, y) => hasInk(sprite, x, y));

/** A black numeral cannot be read on blue. That piece has a white one, in the one cell that holds no black. */
function piece(symbol: number, isInverse: boolean): Art {
  const shape = shapeOf(String(symbol));
  const paint = bright(...coloursOf(symbol));
  if (symbol !== BLUE)
    return [{ sprite: isInverse ? centredIn(BLOCK, shape, true) : inCorner(shape), paint }];
  const numeral = inCorner(shapeOf('numeral 1'));
  return isInverse
    ? [
        { sprite: solid(BLOCK), paint: BRIGHT_WHITE },
        { sprite: centredIn(BLOCK, shape), paint },
        { sprite: spriteOf(BLOCK, (x, y) => hasInk(numeral, x - 1, y - 1)), paint: BRIGHT_WHITE },
      ]
    : [
        { sprite: inCorner(shape), paint },
        { sprite: numeral, paint: BRIGHT_WHITE },
      ];
}

const numeralIn = (size: Size, symbol: number): Sprite =>
  centredIn(size, trimmedGlyph(font(CHARACTERS.charAt(symbol - 1))));

/** Black can be read on every paper but blue. A symbol of two tones has only one here, and a blue numeral. */
function token(symbol: number): Art {
  const [paper = BLACK, second] = coloursOf(symbol);
  return [
    { sprite: solid(CELL_SIZE), paint: bright(paper) },
    {
      sprite: numeralIn(CELL_SIZE, symbol),
      paint: bright(second ? BLUE : paper === BLUE ? WHITE : BLACK),
    },
  ];
}

const CHIP: Size = { width: 16, height: 8 };

/** Its corners are cut, except that blue has its white numeral and so no black to cut them with. */
function chip(symbol: number): Art {
  const [left = BLACK, right = left] = coloursOf(symbol);
  const isInside = (x: number, y: number): boolean =>
    symbol === BLUE || Math.min(x, CHIP.width - 1 - x) + 2 * Math.min(y, CHIP.height - 1 - y) > 2;
  const half = (side: number): Sprite =>
    spriteOf(CHIP, (x, y) => x >> 3 === side && isInside(x, y));
  return [
    { sprite: half(0), paint: bright(left) },
    { sprite: half(1), paint: bright(right) },
    { sprite: numeralIn(CHIP, symbol), paint: bright(symbol === BLUE ? WHITE : BLACK) },
  ];
}

/** The original's solid cell and hollow box, with a gap so that they can be counted. */
function mark(kind: 'exact' | 'near', room: number): Layer {
  const side = Math.min(7, room > 6 ? room - 1 : room);
  const isEdge = (at: number): boolean => at === 0 || at === side - 1;
  const sprite = spriteOf(
    { width: side, height: side },
    (x, y) => kind === 'exact' || isEdge(x) || isEdge(y),
  );
  return { sprite, paint: BRIGHT_WHITE };
}

const BORDERS: Record<Mood, number> = {
  usual: BLUE,
  'last-try': MAGENTA,
  won: GREEN,
  lost: RED,
};
const STRIPES: Record<Triumph, readonly number[]> = {
  1: [GREEN, BLUE],
  2: [GREEN, CYAN],
  3: [GREEN, YELLOW, CYAN],
  4: [RED, YELLOW, GREEN, CYAN, BLUE, MAGENTA],
};

/** A win rolls stripes down the border, slowly enough that no line flashes. A loss brings down a red curtain. */
function showBorder(line: number, { triumph, step, steps }: Show): Rgb {
  if (!triumph) return rgbOf(line < (CROPPED_RASTER.height * step) / steps ? RED : BLUE);
  const stripes = STRIPES[triumph];
  return rgbOf(stripes[wrap(Math.floor((line - 4 * step) / 16), stripes.length)] ?? BLUE);
}

const BURST = { lastsSteps: 9, sparks: 12 };
const STEPS_A_BURST: Record<Triumph, number> = { 1: Infinity, 2: 9, 3: 3, 4: 1 };
const SPARK_INKS = [YELLOW, CYAN, MAGENTA, GREEN, RED, WHITE];

/** Rings of sparks, a cell each, that spread and fall. */
function fireworks(area: Rect, { triumph, step, steps }: Show): (Layer & Point)[] {
  const everySteps = STEPS_A_BURST[triumph ?? 1];
  const [columns, rows] = [area.width / CELL_SIZE.width, area.height / CELL_SIZE.height];
  const random = seededRandom('fireworks');
  const sparks = new Map<string, Layer & Point>();
  for (const burst of range(Math.ceil((steps - BURST.lastsSteps) / everySteps))) {
    const centre = {
      x: 2 + drawBelow(random, columns - 4),
      y: (rows * (2 + drawBelow(random, 5))) / 10,
    };
    const age = step - burst * everySteps;
    if (age < 0 || age >= BURST.lastsSteps) continue;
    for (const spark of range(BURST.sparks)) {
      const angle = (2 * Math.PI * spark) / BURST.sparks;
      const column = Math.round(centre.x + Math.sin(angle) * age * 0.55);
      const row = Math.round(centre.y + Math.cos(angle) * age * 0.55 + age ** 2 / 40);
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      const paint = [rgbOf(SPARK_INKS[burst % SPARK_INKS.length] ?? WHITE, true)];
      const at = { x: area.x + column * CELL_SIZE.width, y: area.y + row * CELL_SIZE.height };
      sparks.set(`${column} ${row}`, { ...at, sprite: drawing('spark'), paint });
    }
  }
  return [...sparks.values()];
}

export const SKIN: Skin = {
  raster: CROPPED_RASTER,
  cellWidth: CELL_SIZE.width,
  title: 'CODEBREAKER',
  letters: lettersOf(font),
  ...ON_BLACK,
  decor: DECOR,
  tray: TRAY,
  gold: bright(YELLOW),
  characters: CHARACTERS,
  piece: kept(piece),
  token: kept(token),
  chip: kept(chip),
  mark: kept(mark),
  tinyMark: kept(mark),
  marksLand: MARKS_LAND,
  border: (mood) => rgbOf(BORDERS[mood]),
  showBorder,
  fireworks,
  poster,
  illustration,
  scenery: SCENERY,
};
