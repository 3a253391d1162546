// A letter's tail reaches the last line of its cell, and pieces, plates and bands start on the first
// line of theirs. Where a layout has no pixel to spare between them, the tail gives one up.
import { range } from '../../../src-shared/numbers';
import type { Rgb } from '../../model/framebuffer';
import { bottomOf, CELL_HEIGHT } from './area';
import { hasInk, spriteOf, type Sprite } from './sprite';
import { covers, shadeAt, topmostAt, type Stroke, type StrokesByRow } from './stroke';

interface Tail {
  /** The columns in which it reaches the letter's last line. */
  readonly tips: readonly number[];
  readonly shortened: Sprite;
  readonly squeezed: Sprite;
}

/** It loses the lowest line that repeats the one above, which keeps its shape. A comma just rises. */
function shortenedLetter(letter: Sprite): Sprite {
  const repeats = (y: number): boolean =>
    range(letter.width).every((x) => hasInk(letter, x, y) === hasInk(letter, x, y - 1));
  const lost = range(letter.height).findLast(repeats) ?? 0;
  return spriteOf(letter, (x, y) => hasInk(letter, x, y < lost ? y : y + 1));
}

/** An enlarged letter gives up a pixel of its third line and of its sixth, and keeps its whole tail. */
function squeezedLetter(letter: Sprite): Sprite {
  const line = letter.height / CELL_HEIGHT;
  const keptLines = range(letter.height).filter((y) => y !== 3 * line - 1 && y !== 5 * line);
  return spriteOf(letter, (x, y) => hasInk(letter, x, keptLines[y] ?? letter.height));
}

const TAILS = new WeakMap<Sprite, Tail>();

function tailOf(letter: Sprite): Tail {
  const known = TAILS.get(letter);
  if (known) return known;
  const tips = range(letter.width).filter((x) => hasInk(letter, x, letter.height - 1));
  const shortened = tips.length > 0 ? shortenedLetter(letter) : letter;
  const squeezed = letter.height > CELL_HEIGHT ? squeezedLetter(letter) : letter;
  const tail = { tips, shortened, squeezed };
  TAILS.set(letter, tail);
  return tail;
}

const tipsOf = ({ sprite }: Stroke): readonly number[] => (sprite ? tailOf(sprite).tips : []);

/** If the background ends under any tail of a line, all are shortened, so that they match. */
export function keepTailsClear(
  letters: readonly Stroke[],
  strokesByRow: StrokesByRow,
  ground: Rgb,
): void {
  function isEdge(letter: Stroke, x: number, y: number): boolean {
    const [behind, under] = [y - 1, y].map((line) => topmostAt(strokesByRow, letter, x, line));
    if (behind === under) return false;
    return (behind ? shadeAt(behind, y - 1) : ground) !== (under ? shadeAt(under, y) : ground);
  }
  const hasEdge = (letter: Stroke, up: number): boolean =>
    tipsOf(letter).some((tip) => isEdge(letter, letter.x + tip, bottomOf(letter) - up));
  function isPaintedOver(letter: Stroke): boolean {
    const y = bottomOf(letter) - 1;
    const row = strokesByRow[Math.floor(y / CELL_HEIGHT)] ?? [];
    const later = row.slice(row.indexOf(letter) + 1);
    return tipsOf(letter).some((tip) => later.some((stroke) => covers(stroke, letter.x + tip, y)));
  }
  // A title in capitals may stand a pixel low in its place, and then Ą and Ę hang over the edge.
  const overhangs = (letter: Stroke): boolean =>
    letter.height > CELL_HEIGHT && (hasEdge(letter, 1) || isPaintedOver(letter));

  const form = letters.some(overhangs) ? 'squeezed' : 'shortened';
  if (form === 'shortened' && !letters.some((letter) => hasEdge(letter, 0))) return;
  for (const letter of letters) letter.sprite &&= tailOf(letter.sprite)[form];
}
