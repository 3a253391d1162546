// The Atari's board: each row is a band of shades, and the hue turns from one row to the next.
import type { Rect } from '../../model/framebuffer';
import { bottomOf, inset } from '../large/area';
import type { Art, Paint } from '../large/art';
import type { TrayDecor } from '../large/board/tray-decor';
import type { Brush } from '../large/decor';
import { kept } from '../large/kept';
import { spriteOf } from '../large/sprite';
import { colourOf, HUES, shaded, type Hue } from './colours';
import { ON_NAVY } from './decor';

// prettier-ignore
const ROW_HUES: readonly Hue[] = ['turquoise', 'azure', 'azure', 'blue', 'violet', 'purple', 'magenta', 'pink', 'red', 'orange'];
const hueOf = (row: number): Hue => ROW_HUES[row] ?? 'azure';

/** Luminances, line by line. Words and marks stand only on the darker ones. */
const BED = [8, 6, 6, 6, 4, 4, 4, 4, 4, 4, 4, 4, 2, 2, 2, 0];
const WELL = [6, 4, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0];
const TITLE = shaded('purple', 8, 4, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2);
/** Its first two lines are dark, for the tail of a Q. */
const RAIL = shaded('purple', 2, 2, 6, 12, 8, 4);

/** In pixels: the ground that parts a card from the tray, and from the border. */
const EDGE = 5;

const bedShades = kept((row: number): Paint => shaded(hueOf(row), ...BED));
const wellShades = kept((row: number): Paint => shaded(hueOf(row), ...WELL));

/** Lit from above, so its lower lip is bright. */
const hole = kept((size: 'piece' | 'mark', row: number): Art => {
  const [width, height] = size === 'piece' ? [12, 10] : [5, 4];
  const isInside = (x: number, y: number): boolean =>
    Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) < 1;
  const whole = { width, height: height + 1 };
  return [
    { sprite: spriteOf(whole, (x, y) => isInside(x, y - 1)), paint: shaded(hueOf(row), 8) },
    { sprite: spriteOf(whole, isInside), paint: shaded(hueOf(row), 0) },
  ];
});

const CARD = shaded('purple', 2);

function paintWell(brush: Brush, area: Rect, row: number): void {
  brush.fill(area, wellShades(row));
}

export const TRAY: TrayDecor = {
  heading(brush, area) {
    const face = inset(area, EDGE, 0);
    brush.fill(face, TITLE);
    brush.fill({ ...face, y: bottomOf(area), height: RAIL.length }, RAIL);
    return ON_NAVY.inks.heading;
  },
  spine(brush, area, row) {
    paintWell(brush, area, row);
    return shaded(hueOf(row), 14);
  },
  bed: (brush, area, row) => brush.fill(area, bedShades(row)),
  hole,
  well(brush, area, row) {
    paintWell(brush, area, row);
    return ON_NAVY;
  },
  card(brush, area) {
    const face = inset(area, EDGE, 0);
    brush.fill(face, CARD);
    return { ...ON_NAVY, ground: colourOf(HUES.purple, 2) };
  },
};
