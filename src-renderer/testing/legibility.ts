// Whether what is painted can be read from a sofa, and whether it fills the tube.
import { range } from '../../src-shared/numbers';
import { AtariDisplay } from '../machines/atari/display';
import type { Picture, ScannedCell } from '../machines/display/picture';
import { BODY } from '../machines/large/page/frame';
import type { Sheet } from '../machines/large/sheet';
import { hasInk, type Sprite } from '../machines/large/sprite';
import { RED, SpectrumDisplay } from '../machines/spectrum/display';
import { TILES } from '../machines/spectrum/print';
import type { Rect, Rgb } from '../model/framebuffer';
import type { Colours } from './colours';

/** WCAG's least for text. */
export const LEAST_CONTRAST = 4.5;

const LINEAR = range(256).map((byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

const luminanceOf = (rgb: Rgb): number =>
  0.2126 * (LINEAR[rgb >> 16] ?? 0) +
  0.7152 * (LINEAR[(rgb >> 8) & 255] ?? 0) +
  0.0722 * (LINEAR[rgb & 255] ?? 0);

export function contrastOf(one: Rgb, other: Rgb): number {
  const [first, second] = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05];
  return Math.max(first / second, second / first);
}

type Letter = NonNullable<Sheet['figures'][number]['letters']>[number];

const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/** A pixel of a letter, and one beside it that is not of the letter. */
type Edge = Readonly<Record<'x' | 'y' | 'outerX' | 'outerY', number>>;
const EDGES = new WeakMap<Sprite, Edge[]>();

function edgesOf(sprite: Sprite): Edge[] {
  const edges =
    EDGES.get(sprite) ??
    range(sprite.height)
      .flatMap((y) =>
        range(sprite.width).flatMap((x) =>
          SIDES.map(([right, below]) => ({ x, y, outerX: x + right, outerY: y + below })),
        ),
      )
      .filter(
        ({ x, y, outerX, outerY }) => hasInk(sprite, x, y) && !hasInk(sprite, outerX, outerY),
      );
  EDGES.set(sprite, edges);
  return edges;
}

/** The least between any of its pixels and one next to it. */
function contrastOfLetter({ x, y, sprite }: Letter, pixels: Colours): number {
  let [least, lastInk, lastPaper] = [Infinity, -1, -1];
  for (const edge of sprite ? edgesOf(sprite) : []) {
    const ink = pixels.at(x + edge.x, y + edge.y);
    const paper = pixels.at(x + edge.outerX, y + edge.outerY);
    if (ink !== lastInk || paper !== lastPaper) least = Math.min(least, contrastOf(ink, paper));
    lastInk = ink;
    lastPaper = paper;
  }
  return least;
}

/** Words that are too dim fail this, and so do words that touch a line, a picture or other words. */
export function faintWords({ figures }: Sheet, pixels: Colours): string[] {
  return figures.flatMap(({ name, letters = [] }) => {
    const least = Math.min(...letters.map((letter) => contrastOfLetter(letter, pixels)));
    return least < LEAST_CONTRAST ? `"${name}" has a contrast of ${least.toFixed(1)}` : [];
  });
}

/** The original's red tile. No colour of the machine's has a contrast over 3.9 with it. */
const RED_TILE = TILES[RED - 1]?.glyph;

const isFaint = ({ glyph, ink, paper }: ScannedCell): boolean =>
  glyph !== RED_TILE &&
  glyph.some((bits) => bits !== glyph[0]) &&
  ink !== paper &&
  contrastOf(ink, paper) < LEAST_CONTRAST;

/** The same for the Original layout, where every character has a cell to itself. */
export function faintCells(picture: Picture): string[] {
  if (!(picture instanceof SpectrumDisplay || picture instanceof AtariDisplay)) return [];
  return picture
    .scan()
    .rows.flatMap(({ cells }, row) =>
      cells.flatMap((cell, column) =>
        isFaint(cell)
          ? `cell ${column},${row} has a contrast of ${contrastOf(cell.ink, cell.paper).toFixed(1)}`
          : [],
      ),
    );
}

/** Between a page's title and its foot, each row of cells has two halves. This is the share of those that hold nothing. */
export function emptyShareOf(sheet: Sheet): number {
  const { paper } = sheet.raster;
  const things: Rect[] = [
    ...sheet.figures,
    ...sheet.hotspots.map((spot) => ({ ...spot, x: spot.x - paper.x, y: spot.y - paper.y })),
  ];
  const halves = range(BODY.rows).flatMap((row) =>
    [0, 16].map((column) => sheet.cells(column, BODY.top + row, 16, 1)),
  );
  const isBare = (half: Rect): boolean =>
    !things.some(
      ({ x, y, width, height }) =>
        x < half.x + half.width &&
        half.x < x + width &&
        y < half.y + half.height &&
        half.y < y + height,
    );
  return halves.filter(isBare).length / halves.length;
}
