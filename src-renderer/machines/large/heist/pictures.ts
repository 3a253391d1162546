// The Run's drawings, in colour.
import type { SafeId } from '../../../../src-shared/run-ids';
import { CELL_HEIGHT } from '../area';
import type { Art, Layer } from '../art';
import { keptLayout } from '../kept';
import type { Skin } from '../skin';
import { hasInk, parseSprites, spriteOf, stretched, type Sprite } from '../sprite';
import props from './props.txt?raw';
import safes from './safes.txt?raw';
import type { Pigment } from './scenery';

const drawingOf = parseSprites(`${safes}\n${props}`);

/** Across and down, at the drawing's own size. */
export const SAFE_CELLS = 4;

const PIGMENTS: Readonly<Record<string, Pigment>> = {
  r: 'red',
  p: 'pink',
  v: 'violet',
  b: 'blue',
  c: 'cyan',
  g: 'green',
  y: 'gold',
  o: 'wood',
  s: 'steel',
  w: 'white',
};

/** A word for each row of cells, and in it a pigment for each cell. The last of either runs on. */
const SAFE_COLOURS: Readonly<Record<SafeId, string>> = {
  'piggy-bank': 'y p',
  'cash-box': 's r',
  'shop-till': 'w g g o',
  'jewel-case': 'c v',
  'wall-safe': 'yys',
  'night-safe': 'y b',
  'puzzle-box': 'ggg yrcg cyrg rcyg',
  strongroom: 's soos',
  'bank-vault': 's syys syys s',
  doorman: 'r w w r',
  clerk: 'g w w g',
  watchdog: 'o o o r',
  butler: 's c c w',
  lawyer: 'w wggw wggw v',
  banker: 'b y y b',
  judge: 'w wppw wppw rwwr',
  duchess: 'y p p w',
  baron: 'v c c r',
};

const COLOURS = {
  ...SAFE_COLOURS,
  unknown: 's',
  hoard: 'y',
  'open-door': 's',
  'small-safe': 'c',
  'small-open': 'g',
  'small-boss': 'p',
  burglar: 'w',
  'large-burglar': 'r yw yw yw b',
  bell: 'y',
  'ringing-bell': 'r',
  moon: 'y',
  van: 'y y y s',
  'police-car': 'c w w s',
  roof: 's',
  lamp: 'y',
  'safe-shadow': 'y',
  'boss-shadow': 'y',
  'small-bell': 'y',
  beacon: 'r',
} as const;

export type PictureName = keyof typeof COLOURS;

/** Twice the size, with its corners rounded. Unlike the doubling of type, this keeps thin dark lines open. */
const rounded = (sprite: Sprite): Sprite =>
  spriteOf({ width: 2 * sprite.width, height: 2 * sprite.height }, (x, y) => {
    const [sideways, upOrDown] = [x % 2 ? 1 : -1, y % 2 ? 1 : -1];
    const at = (across: number, down: number): boolean =>
      hasInk(sprite, (x >> 1) + across, (y >> 1) + down);
    const beside = at(sideways, 0);
    const isCorner =
      beside === at(0, upOrDown) && beside !== at(-sideways, 0) && beside !== at(0, -upOrDown);
    return isCorner ? beside : at(0, 0);
  });

const enlarged = keptLayout(({ cellWidth }: Skin, name: string, scale: number): Sprite =>
  stretched(scale > 1 ? rounded(drawingOf(name)) : drawingOf(name), cellWidth / CELL_HEIGHT, 1),
);

export const spriteFor = (skin: Skin, name: PictureName, scale: 1 | 2 = 1): Sprite =>
  enlarged(skin, name, scale);

/** Every layer, with its pixels changed in one way. */
export function redrawn([first, ...rest]: Art, change: (sprite: Sprite) => Sprite): Art {
  const changed = ({ sprite, paint }: Layer): Layer => ({ sprite: change(sprite), paint });
  return [changed(first), ...rest.map(changed)];
}

const coloured = keptLayout((skin: Skin, name: string, scale: number): Art => {
  const sprite = enlarged(skin, name, scale);
  const rows = COLOURS[name as PictureName].split(' ');
  function letterAt(x: number, y: number): string | undefined {
    const row = rows[Math.floor(y / CELL_HEIGHT / scale)] ?? rows.at(-1);
    return row?.[Math.floor(x / skin.cellWidth / scale)] ?? row?.at(-1);
  }
  const partIn = (letter: string): Art =>
    redrawn(skin.scenery.tinted(sprite, PIGMENTS[letter] ?? 'white'), (whole) =>
      spriteOf(whole, (x, y) => hasInk(whole, x, y) && letterAt(x, y) === letter),
    );
  const [first = 'w', ...others] = new Set(rows.join(''));
  return [...partIn(first), ...others.flatMap(partIn)];
});

/** In its own colours, which change at the edges of cells. */
export const pictureOf = (skin: Skin, name: PictureName, scale: 1 | 2 = 1): Art =>
  coloured(skin, name, scale);

const inOnePigment = keptLayout((skin: Skin, name: string, pigment: Pigment): Art =>
  skin.scenery.tinted(enlarged(skin, name, 1), pigment),
);

export const pictureIn = (skin: Skin, name: PictureName, pigment: Pigment): Art =>
  inOnePigment(skin, name, pigment);
