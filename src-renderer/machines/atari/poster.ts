// Pictures in the Atari's colours. A prize comes off the disk from the top line down.
import { range } from '../../../src-shared/numbers';
import type { Prize } from '../../model/cue';
import { CELL_HEIGHT } from '../large/area';
import type { Paint } from '../large/art';
import { kept } from '../large/kept';
import { POSTER_CELLS } from '../large/poster/canvas';
import { dithered, stripOf, type Strip } from '../large/poster/dither';
import { illustrator } from '../large/poster/illustrator';
import { paintDen } from '../large/poster/pages/den';
import type { Ramps } from '../large/poster/ramp';
import { sceneOf } from '../large/poster/scenes';
import { shaded } from './colours';

const CELL_WIDTH = 10;
const WIDTH = POSTER_CELLS.columns * CELL_WIDTH;
const LINES_A_READ = 4;
const READS = (POSTER_CELLS.rows * CELL_HEIGHT) / LINES_A_READ;

const BLACK = shaded('grey', 0);
const WHITE = shaded('grey', 14);

const ramp = (...runs: Paint[]): Paint => runs.flat();

/** The hue turns as the luminance rises, so shadows are cool and lights are warm. */
const RAMPS: Ramps = {
  black: ramp(BLACK),
  night: ramp(BLACK, shaded('blue', 0), shaded('blue', 2), shaded('azure', 4)),
  sea: ramp(BLACK, shaded('azure', 0, 2, 4, 6), shaded('turquoise', 8, 10, 12, 14), WHITE),
  day: ramp(shaded('azure', 4, 6, 8, 10), shaded('azure', 12, 14), WHITE),
  dusk: ramp(
    BLACK,
    shaded('violet', 0, 2),
    shaded('purple', 2, 4),
    shaded('magenta', 4),
    shaded('pink', 6),
    shaded('red', 8),
    shaded('orange', 10),
  ),
  dawn: ramp(
    shaded('blue', 0),
    shaded('violet', 0, 2),
    shaded('purple', 2),
    shaded('magenta', 4),
    shaded('pink', 4, 6),
    shaded('red', 6, 8),
    shaded('orange', 8, 10),
    shaded('gold', 12, 14),
    WHITE,
  ),
  snow: ramp(shaded('blue', 2, 4, 6, 8, 10, 12), shaded('azure', 14), WHITE),
  stone: ramp(BLACK, shaded('violet', 2), shaded('grey', 4, 6, 8, 10, 12, 14)),
  steel: ramp(BLACK, shaded('azure', 0, 2), shaded('turquoise', 4, 6, 8, 10, 12)),
  gold: ramp(BLACK, shaded('orange', 0, 2, 4, 6, 8), shaded('gold', 10, 12, 14)),
  sand: ramp(BLACK, shaded('red', 0, 2), shaded('orange', 4, 6, 8, 10), shaded('gold', 12)),
  ruby: ramp(BLACK, shaded('pink', 0, 2), shaded('red', 4, 6)),
  fire: ramp(
    BLACK,
    shaded('red', 0, 2, 4, 6),
    shaded('orange', 8, 10),
    shaded('gold', 12, 14),
    WHITE,
  ),
  amethyst: ramp(BLACK, shaded('purple', 2, 4), shaded('magenta', 6, 8, 10, 12)),
  wood: shaded('orange', 0, 4, 8),
  tile: ramp(BLACK, shaded('pink', 0, 2), shaded('red', 4, 6, 8)),
  haze: ramp(shaded('blue', 0, 2, 4), shaded('violet', 4)),
  lapis: ramp(shaded('blue', 0, 0, 2, 4)),
  leaf: ramp(BLACK, shaded('cyan', 0, 2), shaded('green', 4, 6), shaded('lime', 8, 10)),
  meadow: ramp(
    BLACK,
    shaded('cyan', 0, 2),
    shaded('green', 2, 4),
    shaded('lime', 6),
    shaded('olive', 6),
    shaded('orange', 8, 10),
  ),
  scarlet: ramp(BLACK, shaded('pink', 0, 2), shaded('red', 4, 4, 6, 8)),
  lemon: ramp(BLACK, shaded('orange', 2, 4, 6, 8), shaded('gold', 10, 12, 14)),
  emerald: ramp(BLACK, shaded('green', 0, 2, 4, 6, 8), shaded('lime', 12)),
  aqua: ramp(BLACK, shaded('azure', 2, 4, 6), shaded('turquoise', 8, 10, 12, 14)),
  cobalt: ramp(BLACK, shaded('blue', 0, 2, 4), shaded('azure', 6, 8, 12)),
  orchid: ramp(BLACK, shaded('purple', 0, 2, 4), shaded('magenta', 6, 8, 12)),
  chalk: shaded('grey', 0, 2, 4, 6, 8, 10, 12, 14),
  cream: ramp(BLACK, shaded('orange', 2, 4, 6, 10, 12, 14, 14), WHITE),
  ivory: ramp(shaded('blue', 2, 4, 6, 8, 10), shaded('azure', 12, 14), WHITE),
  skin: ramp(shaded('red', 0, 2, 4, 6, 8, 10), shaded('orange', 12, 14)),
  feather: ramp(BLACK, shaded('orange', 0, 2, 4, 6, 8, 10, 12)),
  timber: ramp(BLACK, shaded('orange', 0, 2, 4, 6, 8)),
  morning: ramp(
    shaded('violet', 2),
    shaded('purple', 4),
    shaded('magenta', 6),
    shaded('pink', 6, 8),
    shaded('red', 8, 10),
    shaded('orange', 10, 12),
    shaded('gold', 12, 14),
  ),
  hair: shaded('orange', 0, 0, 2, 4, 6),
  sun: ramp(shaded('orange', 10), shaded('gold', 12, 14), WHITE),
  sky: ramp(shaded('violet', 0), shaded('blue', 0, 2, 4), shaded('azure', 6)),
  flash: ramp(shaded('gold', 10, 12, 14), WHITE),
  glint: WHITE,
  gloom: ramp(BLACK, shaded('orange', 0, 2, 4, 6, 8)),
  soot: shaded('grey', 0, 2, 4, 6, 8),
  slate: ramp(BLACK, shaded('cyan', 0, 2, 4, 6)),
};

/** The shades are close, so half of each is left plain. */
const DITHER_SPREAD = 0.5;

const coloursOf = kept((prize: Prize) =>
  dithered(sceneOf(prize, CELL_WIDTH), RAMPS, DITHER_SPREAD),
);

const stripAt = kept((prize: Prize, read: number): Strip => {
  const size = WIDTH * LINES_A_READ;
  const colours = coloursOf(prize).subarray(read * size, (read + 1) * size);
  return stripOf(colours, WIDTH, read * LINES_A_READ);
});

export const poster = (prize: Prize, loaded: number): Strip =>
  range(Math.round(loaded * READS)).flatMap((read) => stripAt(prize, read));

export const illustration = illustrator(
  CELL_WIDTH,
  (scene) => dithered(scene, RAMPS, DITHER_SPREAD),
  paintDen,
);
