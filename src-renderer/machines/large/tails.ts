// A letter's tail reaches the last line of its cell, and pieces, plates and bands start on the first
// line of theirs. Where a layout has no pixel to spare between them, the tail gives one up.
import { range } from '../../../src-shared/numbers';
import type { Rgb } from '../../model/framebuffer';
import { bottomOf, CELL_HEIGHT } from './area';
import { hasInk, spriteOf, type Sprite } from './sprite';
import { covers, shadeAt, type Stroke } from './stroke';

interface Tail {
  /** The columns in which it reaches the letter's last line. */
  readonly tips: readonly number[];
  readonly shortened: Sprite;
}

/** It loses the lowest line that repeats the one above, which keeps its shape. A comma just rises. */
function shortenedLetter(letter: Sprite): Sprite {
  const repeats = (y: number): boolean =>
    range(letter.width).every((x) => hasInk(letter, x, y) === hasInk(letter, x, y - 1));
  const lost = range(letter.height).findLast(repeats) ?? 0;
  return spriteOf(letter, (x, y) => hasInk(letter, x, y < lost ? y : y + 1));
}

const TAILS = new WeakMap<Sprite, Tail>();

function tailOf(letter: Sprite): Tail {
  const known = TAILS.get(letter);
  if (known) return known;
  const tips = range(letter.width).filter((x) => hasInk(letter, x, letter.height - 1));
  const tail = { tips, shortened: tips.length > 0 ? shortenedLetter(letter) : letter };
  TAILS.set(letter, tail);
  return tail;
}

/** If the background ends under any tail of a line, all are shortened, so that they match. */
export function keepTailsClear(
  letters: readonly Stroke[],
  strokesByRow: readonly (readonly Stroke[] | undefined)[],
  ground: Rgb,
): void {
  function isBlocked(letter: Stroke, x: number): boolean {
    const topmostAt = (y: number): Stroke | undefined =>
      strokesByRow[Math.floor(y / CELL_HEIGHT)]?.findLast(
        (stroke) => stroke !== letter && covers(stroke, x, y),
      );
    const y = bottomOf(letter);
    const [behind, under] = [topmostAt(y - 1), topmostAt(y)];
    if (behind === under) return false;
    return (behind ? shadeAt(behind, y - 1) : ground) !== (under ? shadeAt(under, y) : ground);
  }
  const touches = (letter: Stroke): boolean =>
    !!letter.sprite && tailOf(letter.sprite).tips.some((tip) => isBlocked(letter, letter.x + tip));
  if (!letters.some(touches)) return;
  for (const letter of letters) letter.sprite &&= tailOf(letter.sprite).shortened;
}
