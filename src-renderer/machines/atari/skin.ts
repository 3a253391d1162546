// The Atari's pieces, colours and animations for the Large layout. A piece is a sprite of one hue,
// shaded line by line.
import type { Triumph } from '../../model/board-view';
import type { Point, Rect, Rgb, Size } from '../../model/framebuffer';
import type { Art, Layer } from '../large/art';
import { kept } from '../large/kept';
import { lettersOf } from '../large/lettering';
import type { Mood, Show, Skin } from '../large/skin';
import { centredIn, parseSprites, solid, spriteOf, trimmedGlyph } from '../large/sprite';
import { colourOf, HUES, shaded, type Hue } from './colours';
import { CROPPED_RASTER, DECOR, ON_NAVY } from './decor';
import { font, SYMBOLS } from './display';
import sheet from './pieces.txt?raw';
import { illustration, poster } from './poster';
import { SCENERY } from './scenery';
import { MARKS_LAND } from './sounds';
import { TRAY } from './tray';

const shapeOf = parseSprites(sheet);
const CELL: Size = { width: 10, height: 8 };
const BLOCK: Size = { width: 2 * CELL.width, height: 2 * CELL.height };

// prettier-ignore
const SYMBOL_HUES: readonly Hue[] = ['red', 'gold', 'green', 'azure', 'magenta', 'grey', 'cyan', 'violet', 'orange', 'olive'];
const hueOf = (symbol: number): Hue => SYMBOL_HUES[symbol - 1] ?? 'grey';

/** The cursor is in inverse video, as in GozMind: a dark sign on a bright block. */
function piece(symbol: number, isInverse: boolean): Art {
  const hue = hueOf(symbol);
  const sign = centredIn(BLOCK, shapeOf(String(symbol)));
  return isInverse
    ? [
        { sprite: solid(BLOCK), paint: shaded(hue, 14, 12, 12, 10) },
        { sprite: sign, paint: shaded(hue, 0) },
      ]
    : [
        {
          sprite: centredIn(BLOCK, shapeOf('plaque')),
          paint: shaded(hue, 10, 8, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 2, 2, 2),
        },
        { sprite: sign, paint: shaded(hue, 14) },
      ];
}

function token(symbol: number): Art {
  const hue = hueOf(symbol);
  const sign = centredIn(CELL, trimmedGlyph(font(SYMBOLS.charAt(symbol - 1))));
  return [
    { sprite: spriteOf(CELL, (x) => x < CELL.width - 1), paint: shaded(hue, 4) },
    { sprite: sign, paint: shaded(hue, 14) },
  ];
}

const CHIP: Size = { width: BLOCK.width, height: CELL.height };

function chip(symbol: number): Art {
  const hue = hueOf(symbol);
  const sign = trimmedGlyph(font(SYMBOLS.charAt(symbol - 1)));
  const isInside = (x: number, y: number): boolean =>
    Math.min(x, CHIP.width - 1 - x) > (y === 0 || y === CHIP.height - 1 ? 2 : 1);
  return [
    { sprite: spriteOf(CHIP, isInside), paint: shaded(hue, 6, 4, 4, 4, 4, 4, 4, 2) },
    { sprite: centredIn(CHIP, sign), paint: shaded(hue, 14) },
  ];
}

function mark(kind: 'exact' | 'near', room: number): Layer {
  const large = shapeOf(kind);
  // The font's O is so narrow that it would be read as a nought.
  const small = kind === 'exact' ? trimmedGlyph(font('*')) : shapeOf('small-near');
  const sprite = room >= large.width ? large : small;
  return { sprite, paint: kind === 'exact' ? shaded('lime', 12) : shaded('pink', 10) };
}

/** A solid diamond for the star, and a ring. */
function tinyMark(kind: 'exact' | 'near', side: number): Layer {
  const middle = side >> 1;
  function isInk(x: number, y: number): boolean {
    const [across, down] = [Math.abs(x - middle), Math.abs(y - middle)];
    if (kind === 'exact') return across + down <= middle;
    return Math.max(across, down) === middle && (across !== down || side <= 3);
  }
  return { sprite: spriteOf({ width: side, height: side }, isInk), paint: mark(kind, side).paint };
}

const BORDER_HUES: Record<Mood, number> = {
  usual: HUES.azure,
  'last-try': HUES.magenta,
  won: HUES.green,
  lost: HUES.red,
};

const border = (mood: Mood): Rgb => colourOf(BORDER_HUES[mood], mood === 'usual' ? 2 : 4);

/** The luminances across one bar, which make it look round. */
const BAR = [2, 4, 6, 8, 10, 12, 10, 8, 6, 4, 2];
const BAR_HUES: Record<Triumph, readonly Hue[]> = {
  1: ['green'],
  2: ['green', 'cyan'],
  3: ['green', 'gold', 'azure', 'cyan'],
  4: ['red', 'orange', 'gold', 'green', 'cyan', 'azure', 'magenta'],
};

/** A win rolls bars up the border, slowly enough that no line flashes. A loss turns it red, and lets that fade. */
function showBorder(line: number, { triumph, step, steps }: Show): Rgb {
  if (!triumph) return colourOf(HUES.red, 4 + 2 * Math.round(2 * (1 - step / steps)));
  const hues = BAR_HUES[triumph];
  const along = Math.floor((line + 2 * step) / 2);
  const hue = hues[Math.floor(along / BAR.length) % hues.length] ?? 'grey';
  return colourOf(HUES[hue], BAR[along % BAR.length] ?? 0);
}

/** Bars that chase each other up and down. */
function fireworks(area: Rect, { triumph, step }: Show): (Layer & Point)[] {
  if (!triumph || area.height < BAR.length) return [];
  const sprite = solid({ width: area.width, height: BAR.length });
  return BAR_HUES[triumph].map((hue, index) => {
    const swing = (1 - Math.cos(step / 5 - index / 2)) / 2;
    const y = area.y + Math.round(swing * (area.height - BAR.length));
    return { x: area.x, y, sprite, paint: shaded(hue, ...BAR) };
  });
}

export const SKIN: Skin = {
  raster: CROPPED_RASTER,
  cellWidth: CELL.width,
  title: 'GOZMIND',
  letters: lettersOf(font),
  ...ON_NAVY,
  decor: DECOR,
  tray: TRAY,
  gold: shaded('gold', 14, 14, 12, 12, 10, 10, 8, 6),
  characters: SYMBOLS,
  piece: kept(piece),
  token: kept(token),
  chip: kept(chip),
  mark: kept(mark),
  tinyMark: kept(tinyMark),
  marksLand: MARKS_LAND,
  border,
  showBorder,
  fireworks,
  poster,
  illustration,
  scenery: SCENERY,
};
