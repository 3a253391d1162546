// An accent reaches the first line of its cell, which the layouts count on being blank. Where a tail
// hangs right over it, or a plate's edge is there, the letter is drawn in its lowered form.
import { range } from '../../../src-shared/numbers';
import type { Rgb } from '../../model/framebuffer';
import { CELL_HEIGHT } from './area';
import { hasInk } from './sprite';
import { covers, shadeAt, type Stroke } from './stroke';

export function keepAccentsClear(
  letters: readonly Stroke[],
  strokesByRow: readonly (readonly Stroke[] | undefined)[],
  ground: Rgb,
): void {
  function isBlocked(letter: Stroke, tip: number): boolean {
    const topmostAt = (x: number, y: number): Stroke | undefined =>
      strokesByRow[Math.floor(y / CELL_HEIGHT)]?.findLast(
        (stroke) => stroke !== letter && covers(stroke, x, y),
      );
    const { y } = letter;
    const behind = topmostAt(tip, y + 1);
    const paper = behind ? shadeAt(behind, y + 1) : ground;
    function isOther(x: number, line: number): boolean {
      const stroke = topmostAt(x, line);
      return stroke !== behind && (stroke ? shadeAt(stroke, line) : ground) !== paper;
    }
    // Through the tube, pixels that meet at a corner run together too.
    return isOther(tip, y) || [tip - 1, tip, tip + 1].some((x) => isOther(x, y - 1));
  }
  for (const letter of letters) {
    const { sprite } = letter;
    if (!sprite?.lowered) continue;
    const tips = range(sprite.width).filter((x) => hasInk(sprite, x, 0));
    if (tips.some((tip) => isBlocked(letter, letter.x + tip))) letter.sprite = sprite.lowered;
  }
}
