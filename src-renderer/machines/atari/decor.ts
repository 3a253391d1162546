// The Atari's pages. Its display list can change a colour on every line, so they are made of bands
// that run from one edge of the tube to the other, border and all.
import { clamp, range, wrap } from '../../../src-shared/numbers';
import type { Raster, Rect, Rgb } from '../../model/framebuffer';
import type { Theme } from '../../model/theme';
import { bottomOf, inset } from '../large/area';
import type { Paint } from '../large/art';
import type { Brush, Colours, Decor, PlateLook } from '../large/decor';
import { kept } from '../large/kept';
import { colourOf, HUES, shaded, type Hue } from './colours';

/** With only enough border to show its colour. */
export const CROPPED_RASTER: Raster = {
  width: 352,
  height: 210,
  paper: { x: 16, y: 9, width: 320, height: 192 },
  isCropped: true,
};

const RAINBOW: readonly Hue[] = ['gold', 'green', 'cyan', 'violet', 'pink', 'azure', 'orange'];

export const ON_NAVY: Colours = {
  ground: colourOf(HUES.azure, 0),
  inks: {
    plain: shaded('azure', 12),
    quiet: shaded('azure', 10),
    accent: shaded('gold', 12),
    good: shaded('lime', 10),
    alert: shaded('red', 10),
    alarm: shaded('red', 4),
    onAlarm: shaded('grey', 14),
    bright: shaded('grey', 14),
    struck: shaded('grey', 8),
    faint: shaded('azure', 4),
    button: shaded('turquoise', 10),
    cover: shaded('turquoise', 10, 8, 8, 6, 6, 4),
    heading: [
      ...shaded('lemon', 14, 14),
      ...shaded('gold', 14, 12, 12),
      ...shaded('orange', 10, 10, 10),
    ],
    logo: [
      ...shaded('lemon', 14, 14, 14),
      ...shaded('gold', 14, 12),
      ...shaded('orange', 12, 10),
      ...shaded('red', 10, 10),
      ...shaded('pink', 10, 10),
      ...shaded('purple', 10, 10, 10),
    ],
  },
  rainbow: RAINBOW.map((hue) => shaded(hue, 14, 12, 10, 10)),
};

const THEME_HUES: Record<Theme, Hue> = {
  play: 'blue',
  daily: 'red',
  course: 'azure',
  run: 'violet',
  duel: 'magenta',
  records: 'purple',
  workshop: 'turquoise',
  warning: 'red',
  story: 'blue',
};

/** So many steps round the colour wheel, which leaves out grey. */
const turned = (hue: number, steps: number): number => wrap(hue - 1 + steps, 15) + 1;

/** The hue turns a little from the top of a page to the bottom. `y` is in pixels from the top of the paper. */
const hueAt = (theme: Theme, y: number): number =>
  turned(HUES[THEME_HUES[theme]], Math.floor((y - 72) / 48));

/** In pixels from the top of the paper. */
const [TITLE_BOTTOM, FOOT_TOP] = [24, 168];
/** The luminances across a bar, which make it look round. */
const RAIL = [6, 12, 8, 4];
const TITLE_BAND = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, ...RAIL];
const BORDER_BAR = [2, 4, 6, 8, 10, 8, 6, 4, 2];

/** The blue of the machine's own text window, for the foot of a page. */
const TEXT_WINDOW = shaded('azure', 2);

/** The background on one line. */
function bandAt(theme: Theme, y: number): Rgb {
  const hue = HUES[THEME_HUES[theme]];
  const { height } = CROPPED_RASTER.paper;
  if (y < 0) return colourOf(turned(hue, y >> 1), BORDER_BAR.at(y) ?? 0);
  if (y < TITLE_BOTTOM) return colourOf(hue, TITLE_BAND[y] ?? 0);
  if (y < FOOT_TOP) return colourOf(hueAt(theme, y), y < 96 ? 0 : 2);
  if (y < height) return TEXT_WINDOW[0] ?? 0;
  return colourOf(turned(hue, (y - height) >> 1), BORDER_BAR[y - height] ?? 0);
}

const bandsOf = kept((theme: Theme, top: number, height: number): Paint =>
  range(height).map((line) => bandAt(theme, top + line)),
);

function paintBands(brush: Brush, theme: Theme, area: Rect): Colours {
  brush.fill(area, bandsOf(theme, area.y, area.height));
  return ON_NAVY;
}

const PLATE_HUES: Partial<Record<NonNullable<PlateLook['tone']>, number>> = {
  good: HUES.green,
  alert: HUES.red,
  accent: HUES.azure,
  quiet: HUES.grey,
  faint: HUES.grey,
};

/** Lit from above: a bright top line, and shades that darken down to the bottom. */
const plateShades = kept((hue: number, lightest: number, height: number): Paint =>
  range(height).map((line) => {
    const fall = line === 0 ? -4 : 2 * Math.floor((line / height) * (lightest > 4 ? 3 : 1.6));
    return colourOf(hue, clamp(lightest - fall, 0, 14));
  }),
);

function plate(brush: Brush, { theme, isSelected, tone = 'plain' }: PlateLook, area: Rect): Paint {
  const hue = isSelected ? HUES.gold : (PLATE_HUES[tone] ?? hueAt(theme, bottomOf(area) - 1));
  const lightest = isSelected ? 12 : tone === 'faint' ? 2 : 4;
  const face = { ...inset(area, 1, 0), height: area.height - 1 };
  brush.fill(area, [ON_NAVY.ground]);
  brush.fill(face, plateShades(hue, lightest, face.height));
  return [colourOf(hue, isSelected ? 0 : tone === 'faint' ? 10 : 14)];
}

export const DECOR: Decor = {
  border: (theme, line) => bandAt(theme, line - CROPPED_RASTER.paper.y),
  titleBar: (brush, theme, area) => ({
    ink: paintBands(brush, theme, area).inks.heading,
    room: area,
  }),
  paper: paintBands,
  footBar(brush, _, area) {
    brush.fill(area, TEXT_WINDOW);
    return ON_NAVY;
  },
  plate,
};
