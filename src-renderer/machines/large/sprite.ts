// One-colour pictures, and the ways in which they are enlarged.
import { range } from '../../../src-shared/numbers';
import type { Glyph, Size } from '../../model/framebuffer';
import { kept } from './kept';

export interface Sprite extends Size {
  /** Line by line, 1 where there is ink. */
  readonly bits: Uint8Array;
  /** For a letter with an accent above: the form to draw where its top line is not free. */
  readonly lowered?: Sprite;
}

export function spriteOf(
  { width, height }: Size,
  isInk: (x: number, y: number) => boolean,
): Sprite {
  const bits = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isInk(x, y)) bits[y * width + x] = 1;
  }
  return { width, height, bits };
}

export const hasInk = ({ width, height, bits }: Sprite, x: number, y: number): boolean =>
  x >= 0 && x < width && y >= 0 && y < height && bits[y * width + x] === 1;

/** The file holds each drawing's name, then its lines of `#` and `.`, then a blank line. */
export function parseSprites(sheet: string): (name: string) => Sprite {
  const drawings = sheet
    .trim()
    .split('\n\n')
    .map((drawing) => drawing.split('\n'));
  return kept((name: string) => {
    const [, ...lines] = drawings.find(([title]) => title === name) ?? [];
    if (!lines[0]) throw new Error(`There is no drawing of "${name}"`);
    return spriteOf(
      { width: lines[0].length, height: lines.length },
      (x, y) => lines[y]?.[x] === '#',
    );
  });
}

/** Without its blank columns, which makes a font proportional. */
export function trimmedGlyph(glyph: Glyph): Sprite {
  const isInk = (x: number, y: number): boolean => ((glyph[y] ?? 0) & (0x80 >> x)) !== 0;
  const columns = range(8).filter((x) => range(8).some((y) => isInk(x, y)));
  const [first = 0] = columns;
  return spriteOf({ width: (columns.at(-1) ?? -1) + 1 - first, height: 8 }, (x, y) =>
    isInk(first + x, y),
  );
}

export function stretched(sprite: Sprite, across: number, down: number): Sprite {
  const size = {
    width: Math.round(sprite.width * across),
    height: Math.round(sprite.height * down),
  };
  return spriteOf(size, (x, y) =>
    hasInk(sprite, Math.floor((x + 0.5) / across), Math.floor((y + 0.5) / down)),
  );
}

/** Twice the size. A blank pixel's corner is inked where a diagonal passes it, which smooths the steps. */
export function doubled(sprite: Sprite): Sprite {
  return spriteOf({ width: sprite.width * 2, height: sprite.height * 2 }, (x, y) => {
    const [column, line] = [x >> 1, y >> 1];
    const [sideways, upOrDown] = [x % 2 ? 1 : -1, y % 2 ? 1 : -1];
    const at = (across: number, down: number): boolean =>
      hasInk(sprite, column + across, line + down);
    return at(0, 0) || (at(sideways, 0) && at(0, upOrDown) && !at(sideways, upOrDown));
  });
}

/** Centres a sprite in a blank one of this size. With `isInverse`, ink and blank change places. */
export function centredIn(size: Size, sprite: Sprite, isInverse = false): Sprite {
  const [left, top] = [(size.width - sprite.width) >> 1, (size.height - sprite.height) >> 1];
  return spriteOf(size, (x, y) => hasInk(sprite, x - left, y - top) !== isInverse);
}

export const solid = (size: Size): Sprite => spriteOf(size, () => true);
