// An accent reaches the first line of its cell, which the layouts count on being blank. Where a tail
// hangs right over it, or a plate's edge is there, the letter is drawn in a lower form.
import { range } from '../../../src-shared/numbers';
import type { Rgb } from '../../model/framebuffer';
import { CELL_HEIGHT, rightOf } from './area';
import { hasInk, spriteOf, type Sprite } from './sprite';
import { isSamePaint, shadeAt, topmostAt, type Stroke, type StrokesByRow } from './stroke';

const inkOnLine = (sprite: Sprite, y: number): number[] =>
  range(sprite.width).filter((x) => hasInk(sprite, x, y));

/** Gives a letter its lower forms. Enlarged, it first gives up one pixel: of the gap under its accent, if it has one. */
export function withLowerForms(letter: Sprite, lowered: Sprite): Sprite {
  const scale = letter.height / CELL_HEIGHT;
  if (scale === 1) return { ...letter, lowered };
  const gap = range(2 * scale).find((y) => inkOnLine(letter, y).length === 0) ?? 0;
  const trimmed = spriteOf(letter, (x, y) => hasInk(letter, x, y > gap ? y : y - 1));
  return { ...letter, lowered: { ...trimmed, lowered } };
}

/** A capital as it is without its accent, and a letter that has the same accent clear above it. */
interface CapitalParts {
  readonly plain: Sprite;
  readonly accented: Sprite;
  /** An acute takes two of the font's lines. A dot or a tilde takes one. */
  readonly isSlanted: boolean;
}

/**
 * Enlarged, a capital has pixels to spare, and need not shrink as it does in the font: it takes
 * an accent one line high, and gives up half a line under its top. Its lower form gives up a whole line.
 */
export function enlargedCapital(
  { plain, accented, isSlanted }: CapitalParts,
  lowest: Sprite,
): Sprite {
  const line = plain.height / CELL_HEIGHT;
  const half = line / 2;
  const indent = (accented.width - plain.width + 1) >> 1;
  const startingAt = (top: number): Sprite =>
    spriteOf(plain, (x, y) => {
      const down = y - top;
      if (down < line) return down >= 0 && hasInk(accented, x + indent, isSlanted ? 2 * down : 0);
      if (down < line + half) return false;
      return hasInk(plain, x, down < 2 * line + half ? down - half : y);
    });
  return { ...startingAt(0), lowered: { ...startingAt(half), lowered: lowest } };
}

export function keepAccentsClear(
  letters: readonly Stroke[],
  strokesByRow: StrokesByRow,
  ground: Rgb,
): void {
  const capitalsTop = ({ y, height }: Stroke): number => y + height / CELL_HEIGHT;

  /** Whether the accent's pixel at `tip`, `top` meets anything but the letter's own background. */
  function touches(letter: Stroke, tip: number, top: number): boolean {
    const behind = topmostAt(strokesByRow, letter, tip, capitalsTop(letter));
    const paper = behind ? shadeAt(behind, capitalsTop(letter)) : ground;
    function isOther(x: number, y: number): boolean {
      const stroke = topmostAt(strokesByRow, letter, x, y);
      // An Atari plate is shaded all the way down, but only its lit top line is an edge.
      if (stroke === behind && y !== behind?.y) return false;
      return (stroke ? shadeAt(stroke, y) : ground) !== paper;
    }
    // Through the tube, pixels that meet at a corner run together too.
    return isOther(tip, top) || [tip - 1, tip, tip + 1].some((x) => isOther(x, top - 1));
  }

  /** Whether it reaches into a cell above that has another ink, which is one too many for a Spectrum. */
  function clashes(letter: Stroke, top: number): boolean {
    const row = Math.floor(top / CELL_HEIGHT);
    if (row === Math.floor(capitalsTop(letter) / CELL_HEIGHT)) return false;
    const isNear = (other: Stroke): boolean =>
      other.x < rightOf(letter) + CELL_HEIGHT && letter.x < rightOf(other) + CELL_HEIGHT;
    return (strokesByRow[row] ?? []).some(
      (other) => other.sprite && isNear(other) && !isSamePaint(other.paint, letter.paint),
    );
  }

  function isBlocked(letter: Stroke, sprite: Sprite): boolean {
    const first = range(sprite.height).findIndex((y) => inkOnLine(sprite, y).length > 0);
    const top = letter.y + first;
    return (
      clashes(letter, top) ||
      inkOnLine(sprite, first).some((tip) => touches(letter, letter.x + tip, top))
    );
  }

  for (const letter of letters) {
    while (letter.sprite?.lowered && isBlocked(letter, letter.sprite))
      letter.sprite = letter.sprite.lowered;
  }
}
