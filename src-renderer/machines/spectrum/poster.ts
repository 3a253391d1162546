// A prize's picture, arriving as video memory fills: first the pixels in black and white, then the colours.
import { clamp, range } from '../../../src-shared/numbers';
import type { Prize } from '../../model/prize';
import { kept } from '../large/kept';
import { POSTER_CELLS } from '../large/poster/canvas';
import { sceneOf } from '../large/poster/scenes';
import { stripOf, type Strip } from '../large/poster/strip';
import { CELL_SIZE, rgbOf, WHITE } from './display';
import { coloured } from './poster-colours';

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
