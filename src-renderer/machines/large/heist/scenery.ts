// What a machine supplies to have the Run painted in its own colours.
import type { Rgb } from '../../../model/framebuffer';
import type { Art, Paint } from '../art';
import type { Sprite } from '../sprite';

export type Pigment =
  'red' | 'pink' | 'violet' | 'blue' | 'cyan' | 'green' | 'gold' | 'wood' | 'steel' | 'white';

export type Storey = 'shop' | 'office' | 'penthouse';

export type SurfaceName =
  | `${Storey}-${'wall' | 'room' | 'ledge'}`
  | 'sky'
  | 'tower'
  | 'pavement'
  | 'cellar'
  | 'alcove'
  | 'window'
  | 'hoarding'
  | 'nameplate'
  | 'plate'
  | 'chosen'
  | 'feat'
  | 'banner';

/** A background, which fills whole cells. */
export interface Surface {
  readonly paper: Paint;
  /** For words and drawings on it. */
  readonly ink: Paint;
  /** For its outline, where that is not the ink. */
  readonly edge?: Paint;
  readonly pattern?: { readonly paint: Paint; readonly isInk: (x: number, y: number) => boolean };
}

export interface Scenery {
  readonly surfaces: Readonly<Record<SurfaceName, Surface>>;
  /** Round a page, while no alarm rings. */
  readonly border: Rgb;
  /** For a page's title, against the top of the sky. */
  readonly title: Paint;
  readonly hasColourClash: boolean;
  /** A drawing in one colour, to stand on the bare sheet, a room or an alcove. */
  tinted(sprite: Sprite, pigment: Pigment): Art;
}

/** The sky is always painted this many cells high, so that its bands keep to them. */
export const SKY_ROWS = 16;

/** The joints between bricks of this length, which are four lines high. */
export const mortar =
  (length: number) =>
  (x: number, y: number): boolean =>
    y % 4 === 3 || (x + (y & 4 ? length / 2 : 0)) % length === 0;

/** A window to a cell, of which some are lit. */
export const litWindows =
  (cellWidth: number) =>
  (x: number, y: number): boolean => {
    const [column, line] = [Math.floor(x / cellWidth), y >> 3];
    const isWindow = x % cellWidth >= 3 && x % cellWidth <= 4 && y % 8 >= 3 && y % 8 <= 5;
    return isWindow && (column * 3 + line * line + line) % 5 < 3;
  };

/** White on black, and the reverse for what is chosen. Only the walls and ledges keep their patterns. */
export function plainScenery(scenery: Scenery, white: Paint): Scenery {
  const surfaces = { ...scenery.surfaces };
  for (const name of Object.keys(surfaces) as SurfaceName[]) {
    const pattern = /wall|ledge|pavement/.test(name) ? surfaces[name].pattern : undefined;
    surfaces[name] = { paper: [0], ink: white, pattern: pattern && { ...pattern, paint: white } };
  }
  return {
    surfaces: { ...surfaces, chosen: { paper: white, ink: [0] } },
    border: 0,
    title: white,
    hasColourClash: true,
    tinted: (sprite) => [{ sprite, paint: white }],
  };
}
