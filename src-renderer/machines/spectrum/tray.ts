// The Spectrum's board: blocks of coloured paper, with holes and edges in black ink.
import { range } from '../../../src-shared/numbers';
import type { Rect } from '../../model/framebuffer';
import { bottomOf, inset, rightOf } from '../large/area';
import type { Art, Paint } from '../large/art';
import type { TrayDecor } from '../large/board/tray-decor';
import type { Brush } from '../large/decor';
import { kept } from '../large/kept';
import { spriteOf } from '../large/sprite';
import { ON_BLACK, onPaper } from './decor';
import { BLACK, CELL_SIZE, CYAN, GREEN, RED, rgbOf, WHITE, YELLOW } from './display';

const dull = kept((colour: number): Paint => [rgbOf(colour)]);
const bright = kept((colour: number): Paint => [rgbOf(colour, true)]);

/** In pixels: the black that parts a card from the tray, and from the border. */
const EDGE = 4;
const STRIPES = [RED, YELLOW, GREEN, CYAN];

/** A piece's hole has a gleam of the paper's colour on its far wall. */
const hole = kept((size: 'piece' | 'mark'): Art => {
  const side = size === 'piece' ? 10 : 4;
  const middle = (side - 1) / 2;
  const sprite = spriteOf({ width: side, height: side }, (x, y) => {
    const out = Math.hypot(x - middle, y - middle);
    const isGleam = size === 'piece' && out > 2.6 && out < 3.7 && x + y > side + 1;
    return out < side / 2 && !isGleam;
  });
  return [{ sprite, paint: dull(BLACK) }];
});

function block(brush: Brush, area: Rect, paper: Paint): void {
  brush.fill(area, paper);
  brush.fill({ ...area, y: bottomOf(area) - 1, height: 1 }, dull(BLACK));
}

export const TRAY: TrayDecor = {
  heading(brush, area) {
    const face = inset(area, EDGE, 0);
    const columns = area.width / CELL_SIZE.width;
    // Bright paper would bloom over black words.
    brush.fill(face, dull(WHITE));
    for (const column of range(columns)) {
      const left = area.x + column * CELL_SIZE.width;
      const x = Math.max(face.x, left);
      const width = Math.min(rightOf(face), left + CELL_SIZE.width) - x;
      const stripe = STRIPES[Math.floor((column * STRIPES.length) / columns)] ?? RED;
      brush.fill({ x, y: bottomOf(area), width, height: 3 }, bright(stripe));
    }
    return dull(BLACK);
  },
  spine(brush, area) {
    block(brush, { ...area, width: area.width - 1 }, dull(WHITE));
    return dull(BLACK);
  },
  bed: (brush, area) => block(brush, area, dull(CYAN)),
  hole: (size) => hole(size),
  // Blue paper would swallow the blue piece, here and on a card.
  well(brush, area) {
    brush.fill(area, dull(BLACK));
    return ON_BLACK;
  },
  card(brush, area) {
    brush.fill(inset(area, EDGE, 0), dull(WHITE));
    return onPaper(WHITE);
  },
};
