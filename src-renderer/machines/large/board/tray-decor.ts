// A machine's own hand: how it colours the parts that the board is made of.
import type { Rect } from '../../../model/framebuffer';
import { bottomOf } from '../area';
import type { Art, Paint } from '../art';
import type { Brush, Colours } from '../decor';
import { drawing } from '../drawings';

/** Every area is made of whole cells. `row` counts the rows in sight, from the top. */
export interface TrayDecor {
  /** The face that a title stands on, two cells high, and any trim in the row under it. */
  heading(brush: Brush, area: Rect): Paint;
  /** Behind a row's number. */
  spine(brush: Brush, area: Rect, row: number): Paint;
  /** A row that is still to be played. */
  bed(brush: Brush, area: Rect, row: number): void;
  /** An empty place in the bed, for a piece or for a mark. */
  hole(size: 'piece' | 'mark', row: number): Art;
  /** Behind the marks of a row that has been played. */
  well(brush: Brush, area: Rect, row: number): Colours;
  /** Behind words. */
  card(brush: Brush, area: Rect): Colours;
}

/** For high contrast: one ink, on the bare ground. */
export function plainTray(colours: Colours): TrayDecor {
  const { bright } = colours.inks;
  return {
    heading(brush, area) {
      brush.fill({ ...area, y: bottomOf(area) + 2, height: 1 }, bright);
      return bright;
    },
    spine: () => bright,
    bed: () => undefined,
    hole: (size) => [
      { sprite: drawing('hole'), paint: size === 'piece' ? bright : [colours.ground] },
    ],
    well: () => colours,
    card: () => colours,
  };
}
