// The Spectrum's pages: black ink on coloured paper, and blocks of whole cells, since a cell has
// only two colours, which are both bright or both dull.
import { range } from '../../../src-shared/numbers';
import type { Rect } from '../../model/framebuffer';
import type { Theme } from '../../model/theme';
import { bottomOf, indented, rightOf } from '../large/area';
import type { Paint } from '../large/art';
import { dottedLine, type Brush, type Colours, type Decor, type PlateLook } from '../large/decor';
import { kept } from '../large/kept';
import { spriteOf } from '../large/sprite';
import { BLACK, BLUE, CELL_SIZE, CYAN, GREEN, MAGENTA, RED, rgbOf, WHITE, YELLOW } from './display';

const dull = kept((colour: number): Paint => [rgbOf(colour)]);
const bright = kept((colour: number): Paint => [rgbOf(colour, true)]);

/** Red and magenta are too dark for white words, and blue is too dark for any on black. */
export const ON_BLACK: Colours = {
  ground: rgbOf(BLACK),
  inks: {
    plain: dull(WHITE),
    quiet: dull(CYAN),
    accent: bright(YELLOW),
    good: bright(GREEN),
    alert: bright(MAGENTA),
    struck: bright(RED),
    alarm: bright(RED),
    onAlarm: bright(BLACK),
    bright: bright(WHITE),
    faint: bright(BLUE),
    button: dull(CYAN),
    cover: dull(WHITE),
    heading: bright(WHITE),
    // Home's title stands one pixel down, so its ink changes after seven of its sixteen lines.
    logo: range(16).flatMap((line) => bright(line < 7 ? YELLOW : CYAN)),
  },
  rainbow: [YELLOW, GREEN, CYAN, MAGENTA, WHITE].map((colour) => bright(colour)),
};

/** Only black and blue can be read on a light paper, and the tube's glow thins the blue. */
export const onPaper = kept((paper: number): Colours => {
  const [black, blue] = [dull(BLACK), dull(BLUE)];
  return {
    ground: rgbOf(paper),
    inks: {
      ...ON_BLACK.inks,
      ...{ plain: black, alert: black, struck: black, bright: black, heading: black, logo: black },
      ...{ quiet: black, good: black, accent: blue, faint: blue, button: blue, cover: blue },
    },
    rainbow: [black, blue],
  };
});

/** No paper is yellow, which marks what is selected. */
const THEMES: Record<Theme, { readonly paper: number; readonly border: number }> = {
  play: { paper: CYAN, border: CYAN },
  daily: { paper: WHITE, border: YELLOW },
  course: { paper: WHITE, border: GREEN },
  run: { paper: CYAN, border: BLACK },
  duel: { paper: CYAN, border: RED },
  records: { paper: CYAN, border: MAGENTA },
  workshop: { paper: WHITE, border: WHITE },
  warning: { paper: WHITE, border: RED },
  story: { paper: WHITE, border: BLUE },
};

const STRIPES = [RED, YELLOW, GREEN, CYAN];
const LOWER_RIGHT_HALF = spriteOf(CELL_SIZE, (x, y) => x + y >= CELL_SIZE.width - 1);

/** Slanting stripes. Each cell holds the edge between two, as its paper and its ink. */
function paintStripes(brush: Brush, area: Rect): void {
  const { width, height } = CELL_SIZE;
  const rows = area.height / height;
  for (const row of range(rows)) {
    for (const stripe of range(STRIPES.length + 1)) {
      const at = { x: area.x + (stripe + rows - 1 - row) * width, y: area.y + row * height };
      if (at.x >= rightOf(area)) continue;
      brush.fill({ ...at, width, height }, bright(STRIPES[stripe - 1] ?? BLACK));
      brush.stamp({ sprite: LOWER_RIGHT_HALF, paint: bright(STRIPES[stripe] ?? BLACK) }, at);
    }
  }
}

const STRIPES_COLUMNS = 6;

const PLATE_PAPERS: Partial<Record<NonNullable<PlateLook['tone']>, number>> = {
  good: GREEN,
  alert: RED,
  accent: CYAN,
  quiet: WHITE,
};

function plate(brush: Brush, { isSelected, tone = 'plain' }: PlateLook, area: Rect): Paint {
  if (tone === 'faint' && !isSelected) {
    brush.fill(area, dull(WHITE));
    dottedLine(brush, area, dull(BLACK));
    for (let { y } = area; y < bottomOf(area); y += 2)
      brush.fill({ x: rightOf(area) - 1, y, width: 1, height: 1 }, dull(BLACK));
    return dull(BLACK);
  }
  const paper = isSelected ? YELLOW : (PLATE_PAPERS[tone] ?? BLUE);
  const ink = bright(paper === BLUE ? WHITE : BLACK);
  brush.fill(area, bright(paper));
  brush.fill({ ...area, y: bottomOf(area) - 1, height: 1 }, ink);
  brush.fill(indented(area, area.width - 1), ink);
  return ink;
}

export const DECOR: Decor = {
  border: (theme) => rgbOf(THEMES[theme].border),
  titleBar(brush, _, area) {
    const room = { ...area, width: area.width - STRIPES_COLUMNS * CELL_SIZE.width };
    paintStripes(brush, indented(area, room.width));
    return { ink: bright(WHITE), room };
  },
  paper(brush, theme, area) {
    const { paper } = THEMES[theme];
    brush.fill(area, dull(paper));
    return onPaper(paper);
  },
  footBar: () => ON_BLACK,
  plate,
};
