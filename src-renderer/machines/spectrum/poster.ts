// Pictures on the Spectrum. A cell can have only two colours, so it gets the pair closest to what it
// should show. A prize loads as video memory fills: first in black and white, then the colours.
import { clamp, range } from '../../../src-shared/numbers';
import type { Prize } from '../../model/cue';
import { kept } from '../large/kept';
import { POSTER_CELLS, type Canvas } from '../large/poster/canvas';
import { dithered, stripOf, type Strip } from '../large/poster/dither';
import { illustrator } from '../large/poster/illustrator';
import { paintBedroom } from '../large/poster/pages/bedroom';
import type { Ramps } from '../large/poster/ramp';
import { sceneOf } from '../large/poster/scenes';
import {
  BLACK,
  BLUE,
  CELL_SIZE,
  CYAN,
  GREEN,
  MAGENTA,
  RED,
  rgbOf,
  WHITE,
  YELLOW,
  type Attributes,
} from './display';

/**
 * Repeating a colour gives an undithered band, which leaves its cells a second colour for a
 * neighbour. Small things that would always clash borrow the colours around them, so wood is as
 * green as the grass.
 */
const RAMPS: Ramps = {
  black: [BLACK],
  night: [BLACK, BLUE],
  sea: [BLUE, BLUE, CYAN, CYAN],
  day: [BLUE, CYAN, CYAN, CYAN, WHITE],
  dusk: [BLACK, BLUE, MAGENTA, MAGENTA],
  dawn: [BLACK, BLUE, MAGENTA, RED, RED, YELLOW, WHITE],
  snow: [BLUE, WHITE],
  stone: [BLACK, WHITE],
  steel: [BLACK, CYAN],
  gold: [BLACK, YELLOW],
  sand: [BLACK, YELLOW],
  ruby: [BLACK, RED],
  fire: [BLACK, RED, YELLOW, WHITE],
  amethyst: [BLACK, MAGENTA],
  lapis: [BLACK],
  wood: [BLACK, GREEN],
  tile: [BLACK],
  haze: [BLUE],
  leaf: [BLACK, GREEN],
  meadow: [BLACK, GREEN, GREEN, YELLOW],
  scarlet: [BLACK, RED, RED],
  lemon: [BLACK, YELLOW, YELLOW],
  emerald: [BLACK, GREEN, GREEN],
  aqua: [BLACK, CYAN, CYAN],
  cobalt: [BLACK, BLUE, BLUE],
  orchid: [BLACK, MAGENTA, MAGENTA],
  chalk: [BLACK, WHITE, WHITE],
  cream: [BLACK, WHITE, WHITE],
  ivory: [BLACK, YELLOW, YELLOW],
  skin: [BLACK, YELLOW, YELLOW],
  feather: [BLACK, YELLOW, YELLOW],
  timber: [BLACK, RED, RED],
  morning: [BLUE, MAGENTA, RED, YELLOW, YELLOW, YELLOW, YELLOW],
  hair: [BLACK, RED, RED],
  sun: [RED],
  sky: [BLUE],
  flash: [YELLOW],
  glint: [BLACK],
  gloom: [BLACK],
  soot: [BLACK],
  slate: [BLACK],
};

/** How much a difference in each of a colour's three bits shows. */
const WEIGHTS = { blue: 0.2, red: 0.35, green: 0.45 };
/** Black draws the outlines, so it is the last colour that a cell gives up. */
const BLACK_WORTH = 2.5;
const COLOURS = range(8);

function distance(one: number, other: number): number {
  const unlike = one ^ other;
  return (
    (unlike & BLUE ? WEIGHTS.blue : 0) +
    (unlike & RED ? WEIGHTS.red : 0) +
    (unlike & GREEN ? WEIGHTS.green : 0)
  );
}

/** The ink is the lighter, so the pixels make a picture before their colours have loaded. */
function bestPair(counts: Uint8Array): Attributes {
  const wanted = COLOURS.filter((colour) => colour === BLACK || counts[colour]);
  let best = { paper: BLACK, ink: WHITE, error: Infinity };
  for (const paper of wanted) {
    for (const ink of wanted.filter((colour) => colour > paper)) {
      let error = 0;
      for (const colour of wanted) {
        const worth = (counts[colour] ?? 0) * (colour === BLACK ? BLACK_WORTH : 1);
        error += worth * Math.min(distance(colour, paper), distance(colour, ink));
      }
      if (error < best.error) best = { paper, ink, error };
    }
  }
  return best;
}

/** Each has one entry for each pixel, line by line. */
interface ColouredScene {
  /** 1 where there is ink. */
  readonly bits: Uint8Array;
  readonly colours: Int32Array;
}

function coloured(scene: Canvas): ColouredScene {
  const wanted = dithered(scene, RAMPS, 1);
  const bits = new Uint8Array(wanted.length);
  const colours = new Int32Array(wanted.length);
  const { width, height } = CELL_SIZE;
  const offsets = range(height).flatMap((y) => range(width).map((x) => y * scene.width + x));

  const colourCell = (corner: number): void => {
    const counts = new Uint8Array(COLOURS.length);
    offsets.forEach((offset) => {
      const colour = wanted[corner + offset] ?? BLACK;
      counts[colour] = (counts[colour] ?? 0) + 1;
    });
    const { ink, paper } = bestPair(counts);
    const isInk = COLOURS.map((colour) => distance(colour, ink) < distance(colour, paper));
    offsets.forEach((offset) => {
      const isInked = isInk[wanted[corner + offset] ?? BLACK];
      bits[corner + offset] = isInked ? 1 : 0;
      colours[corner + offset] = rgbOf(isInked ? ink : paper, true);
    });
  };

  for (let y = 0; y < scene.height; y += height) {
    for (let x = 0; x < scene.width; x += width) colourCell(y * scene.width + x);
  }
  return { bits, colours };
}

const WIDTH = POSTER_CELLS.columns * CELL_SIZE.width;
const HEIGHT = POSTER_CELLS.rows * CELL_SIZE.height;
/** The share of the loading that the pixels take. */
const PIXELS_SHARE = 0.75;
const LINES_A_THIRD = 64;

/** Each third of the screen arrives interleaved: the top line of all its cells, then the second, and so on. */
const turnOf = (line: number): number =>
  Math.floor(line / LINES_A_THIRD) * CELL_SIZE.height + (line % CELL_SIZE.height);

const pictureOf = kept((prize: Prize) => coloured(sceneOf(prize, CELL_SIZE.width)));

const plainLine = kept((prize: Prize, line: number): Strip => {
  const bits = pictureOf(prize).bits.subarray(line * WIDTH, (line + 1) * WIDTH);
  return [{ x: 0, y: line, sprite: { width: WIDTH, height: 1, bits }, paint: [rgbOf(WHITE)] }];
});

const colouredRow = kept((prize: Prize, row: number): Strip => {
  const top = row * CELL_SIZE.height;
  const colours = pictureOf(prize).colours.subarray(top * WIDTH, (top + CELL_SIZE.height) * WIDTH);
  return stripOf(colours, WIDTH, top);
});

export function poster(prize: Prize, loaded: number): Strip {
  const colouredShare = clamp((loaded - PIXELS_SHARE) / (1 - PIXELS_SHARE), 0, 1);
  const rows = Math.round(colouredShare * POSTER_CELLS.rows);
  const plainLines = range(HEIGHT)
    .sort((one, other) => turnOf(one) - turnOf(other))
    .slice(0, Math.round((loaded / PIXELS_SHARE) * HEIGHT))
    .filter((line) => line >= rows * CELL_SIZE.height);
  return [
    ...range(rows).flatMap((row) => colouredRow(prize, row)),
    ...plainLines.flatMap((line) => plainLine(prize, line)),
  ];
}

export const illustration = illustrator(
  CELL_SIZE.width,
  (scene) => coloured(scene).colours,
  paintBedroom,
);
