// The piles that a guess makes, side by side, each standing over its marks.
import { sameMarks, type Order } from '../../../src-shared/engine/score';
import { largestPile, type Pile, type Sorting } from '../../../src-shared/solver/piles';
import type { Rect } from '../../model/framebuffer';
import { signsOf } from '../../model/text';
import { bottomOf, CELL_HEIGHT, centreOf, nextCellTop, sliceOf } from './area';
import { crowdHeight, crowdOf, scaleThatFits, type CrowdScale } from './crowd';
import { kept } from './kept';
import type { Sheet } from './sheet';
import { spriteOf, type Sprite } from './sprite';

/** How piles are set out in an area. Two sortings that share one can be compared by eye. */
export interface PileLayout {
  /** In pixels, from one pile to the next. */
  readonly pitch: number;
  readonly pileWidth: number;
  /** The side of a mark. With 0 there is no room for them. */
  readonly markSide: number;
  readonly marksLieFlat: boolean;
  readonly marksHeight: number;
  readonly scale: CrowdScale;
}

const WIDEST_PITCH_CELLS = 5;
/** In pixels: a line for a pile to stand on, and a gap on either side of that. */
const FLOOR_HEIGHT = 3;

export function pileLayout({ skin }: Sheet, sortings: readonly Sorting[], area: Rect): PileLayout {
  const all = sortings.flatMap(({ piles }) => piles);
  const room = Math.floor(area.width / Math.max(...sortings.map(({ piles }) => piles.length)));
  // A pile can have an ink of its own only if it has cells of its own.
  const cells = Math.min(WIDEST_PITCH_CELLS, Math.floor(room / skin.cellWidth));
  const pitch = cells > 0 ? cells * skin.cellWidth : room;
  const pileWidth = pitch - (cells > 1 ? 5 : 1);
  const mostMarks = Math.max(1, ...all.map((pile) => signsOf(pile).length));
  const marksLieFlat = mostMarks * 6 + 2 <= pitch;
  const isRoomy = marksLieFlat || (pitch >= 6 && area.height >= mostMarks * 6 + 6 * CELL_HEIGHT);
  const markSide = isRoomy ? 5 : pitch >= 4 ? 3 : 0;
  const marksHeight = nextCellTop((marksLieFlat ? 1 : mostMarks) * (markSide + 1));
  const largest = Math.max(...sortings.map(largestPile));
  const fits = (scale: CrowdScale): boolean =>
    crowdHeight(largest, pileWidth, scale) <= area.height - marksHeight - 2 * FLOOR_HEIGHT;
  return {
    pitch,
    pileWidth,
    markSide,
    marksLieFlat,
    marksHeight,
    scale: scaleThatFits(fits, largest),
  };
}

const arrowhead = kept((order: Order, side: number): Sprite =>
  spriteOf({ width: side, height: side }, (x, y) => {
    const fromTip = order === 'higher' ? y : side - 1 - y;
    return Math.abs(x - (side >> 1)) <= (fromTip <= side >> 1 ? fromTip : 0);
  }),
);

function paintMarks(
  sheet: Sheet,
  pile: Pile,
  area: Rect,
  { markSide, marksLieFlat }: PileLayout,
): void {
  if (markSide === 0) return;
  const marks = signsOf(pile);
  const step = markSide + 1;
  const across = marksLieFlat ? Math.max(1, marks.length) : 1;
  const left = area.x + ((area.width - across * step + 1) >> 1);
  if (marks.length === 0)
    sheet.fill({ x: left, y: area.y + (step >> 1), width: markSide, height: 1 }, 'bright');
  marks.forEach((mark, place) => {
    if (mark === 'none') return;
    const at = marksLieFlat
      ? { x: left + place * step, y: area.y }
      : { x: left, y: area.y + place * step };
    const isOrder = mark === 'higher' || mark === 'lower';
    const layer = sheet.skin.tinyMark(isOrder ? 'exact' : mark, markSide);
    sheet.stamp(isOrder ? { ...layer, sprite: arrowhead(mark, markSide) } : layer, at);
  });
}

const WALL_PITCH = 2 * CELL_HEIGHT;

/** The lines on the wall of an identity parade. */
const wallOf = kept((width: number, height: number): Sprite =>
  spriteOf(
    { width, height },
    (x, y) => (height - 1 - y) % WALL_PITCH === WALL_PITCH - 1 || (x < 4 && y % 4 === 0),
  ),
);

/** A few suspects are drawn large, and stand before a wall. */
const isParade = ({ scale }: PileLayout): boolean => scale.figure.height > WALL_PITCH;

/** `standing` is the share of each pile that has not been swept away. The picked one always stands whole. */
export function paintPiles(
  sheet: Sheet,
  { piles, picked }: Sorting,
  area: Rect,
  layout: PileLayout,
  standing = 1,
): void {
  const { pitch, pileWidth, marksHeight, scale } = layout;
  const { cellWidth } = sheet.skin;
  const floor = bottomOf(area) - marksHeight;
  const spare = area.width - piles.length * pitch;
  const left = area.x + Math.floor(spare / 2 / cellWidth) * cellWidth;
  const wall = sliceOf(area, nextCellTop(area.y), floor - CELL_HEIGHT);
  if (isParade(layout)) sheet.draw(wallOf(wall.width, wall.height), wall, 'faint');
  piles.forEach((pile, index) => {
    const isPicked = picked !== undefined && sameMarks(pile, picked);
    const count = isPicked ? pile.count : Math.round(pile.count * standing);
    if (count === 0) return;
    const x = left + index * pitch;
    const ink = isPicked && pitch >= cellWidth ? 'accent' : 'quiet';
    const sprite = crowdOf(count, pileWidth, scale);
    const top = floor - FLOOR_HEIGHT - sprite.height;
    const layer = { sprite, paint: sheet.paintOf(ink) };
    const place = { x, y: top, width: pileWidth, height: sprite.height };
    if (isParade(layout)) {
      // A cell cannot hold both a suspect and the wall.
      sheet.fill(sliceOf({ ...place, width: pitch }, top - (top % CELL_HEIGHT), floor), 'ground');
      sheet.stamp(layer, centreOf(place, sprite));
    } else sheet.place([layer], place, 'drawing', 'pile');
    if (isPicked || pitch > cellWidth)
      sheet.fill({ x, y: floor - 2, width: pileWidth, height: 1 }, ink);
    paintMarks(sheet, pile, { x, y: floor, width: pileWidth, height: marksHeight }, layout);
  });
}
