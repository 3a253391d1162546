// The Run in the Atari's colours: bands of shades, and drawings lit from above.
import { range } from '../../../src-shared/numbers';
import type { Art } from '../large/art';
import {
  litWindows,
  mortar,
  type Pigment,
  type Scenery,
  type Surface,
} from '../large/heist/scenery';
import { hasInk, spriteOf, type Sprite } from '../large/sprite';
import { colourOf, HUES, shaded, type Hue } from './colours';

/** Each pigment's hue, and its luminance half way down a drawing. */
const PIGMENTS: Readonly<Record<Pigment, readonly [Hue, number]>> = {
  red: ['pink', 6],
  pink: ['pink', 10],
  violet: ['purple', 8],
  blue: ['azure', 8],
  cyan: ['cyan', 10],
  green: ['green', 8],
  gold: ['gold', 12],
  wood: ['orange', 8],
  steel: ['grey', 8],
  white: ['grey', 12],
};

/** The drawing, and every pixel that has some of it on all four sides, so that nothing behind shows through. */
function silhouetteOf(sprite: Sprite): Sprite {
  const [across, down] = [range(sprite.width), range(sprite.height)];
  const rows = down.map((y) => across.filter((x) => hasInk(sprite, x, y)));
  const columns = across.map((x) => down.filter((y) => hasInk(sprite, x, y)));
  const spans = (at: number, inked: readonly number[] = []): boolean =>
    at >= (inked[0] ?? Infinity) && at <= (inked.at(-1) ?? -1);
  return spriteOf(sprite, (x, y) => spans(x, rows[y]) && spans(y, columns[x]));
}

function tinted(sprite: Sprite, pigment: Pigment): Art {
  const [hue, middle] = PIGMENTS[pigment];
  const edge = (down: number): Sprite =>
    spriteOf(
      sprite,
      (x, y) => hasInk(sprite, x, y) && !hasInk(sprite, x, y + down) && hasInk(sprite, x, y - down),
    );
  return [
    { sprite: silhouetteOf(sprite), paint: shaded(hue, 0) },
    { sprite, paint: shaded(hue, middle + 2, middle + 2, middle, middle, middle, middle - 2) },
    { sprite: edge(1), paint: shaded(hue, middle - 2, middle - 2, middle - 4) },
    { sprite: edge(-1), paint: shaded(hue, Math.min(14, middle + 4)) },
  ];
}

const WHITE = shaded('grey', 14);

const wall = (hue: Hue, brickLength: number): Surface => ({
  paper: shaded(hue, 2, 4, 4, 6, 6, 4),
  ink: WHITE,
  pattern: { paint: shaded(hue, 0, 2, 2, 2), isInk: mortar(brickLength) },
});

const room = (hue: Hue): Surface => ({ paper: shaded(hue, 0, 0, 0, 2, 2), ink: WHITE });

const cornice = (hue: Hue): Surface => ({
  paper: shaded(hue, 12, 10, 8, 4, 8, 6, 6, 2),
  ink: WHITE,
  pattern: { paint: shaded(hue, 2), isInk: (x, y) => y > 3 && x % 5 === 0 },
});

export const SCENERY: Scenery = {
  surfaces: {
    sky: {
      paper: [
        ...shaded('azure', 0, 0, 0, 0),
        ...shaded('blue', 2),
        ...shaded('violet', 2, 4),
        ...shaded('purple', 4),
        ...shaded('magenta', 4, 6),
        ...shaded('pink', 6, 6),
        ...shaded('red', 6, 8),
        ...shaded('orange', 8, 10, 10),
        ...shaded('gold', 10, 12),
      ],
      ink: WHITE,
    },
    tower: {
      paper: shaded('violet', 0),
      ink: WHITE,
      pattern: { paint: shaded('gold', 12, 10, 8, 6), isInk: litWindows(10) },
    },
    pavement: {
      ink: WHITE,
      paper: shaded('grey', 6, 8, 8, 10, 4, 4, 2, 0),
      pattern: {
        paint: shaded('grey', 4),
        isInk: (x, y) => y === 4 || (y < 4 && (x + y) % 20 === 0),
      },
    },
    cellar: {
      ink: WHITE,
      paper: shaded('violet', 0, 2, 2, 2, 2, 2, 2, 2),
      pattern: { paint: shaded('violet', 0), isInk: mortar(10) },
    },
    'shop-wall': wall('orange', 10),
    'office-wall': wall('turquoise', 20),
    'penthouse-wall': wall('purple', 10),
    'shop-ledge': {
      paper: shaded('grey', 8, 10, 12, 14, 14, 12, 10, 6),
      ink: WHITE,
      pattern: { paint: shaded('green', 2, 4, 6, 6, 6, 4, 4, 2), isInk: (x) => x % 10 < 5 },
    },
    'office-ledge': cornice('grey'),
    'penthouse-ledge': cornice('gold'),
    'shop-room': room('orange'),
    'office-room': room('turquoise'),
    'penthouse-room': room('purple'),
    alcove: { paper: shaded('azure', 0), ink: WHITE },
    window: { paper: shaded('gold', 14, 12, 12, 10), ink: shaded('orange', 2) },
    hoarding: {
      paper: shaded('violet', 0),
      ink: shaded('gold', 12),
      edge: shaded('orange', 12, 10, 8, 6),
    },
    nameplate: { paper: shaded('grey', 14, 12, 12, 10, 10, 10, 8, 8), ink: shaded('azure', 0) },
    plate: {
      paper: shaded('azure', 4, 2, 2, 2, 2, 2, 2, 0),
      ink: shaded('azure', 14),
      edge: shaded('azure', 6),
    },
    chosen: {
      paper: shaded('gold', 14, 12, 12, 12, 10, 10, 10, 8),
      ink: shaded('orange', 0),
      edge: shaded('orange', 6),
    },
    banner: { paper: shaded('red', 4, 4, 4, 2, 2), ink: WHITE, edge: shaded('red', 8) },
    feat: { paper: shaded('green', 12, 10, 10, 8), ink: shaded('green', 0) },
  },
  border: colourOf(HUES.violet, 2),
  title: [...shaded('lemon', 14, 14, 14), ...shaded('gold', 12, 10), ...shaded('orange', 10, 8, 8)],
  hasColourClash: false,
  tinted,
};
