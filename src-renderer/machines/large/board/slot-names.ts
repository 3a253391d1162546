// A slot is never named by a bare digit, which on the Spectrum is also a symbol.
import type { Rect } from '../../../model/framebuffer';
import { say } from '../../../model/say';
import { kept } from '../kept';
import { widest } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { spriteOf, type Sprite } from '../sprite';

const GAP = 3;

/** So many spots, as on a domino. `isWide` has room for three across. */
const spotsOf = kept((count: number, isWide: boolean): Sprite => {
  const across = count > 4 ? 3 : 2;
  const [pitch, side] = isWide || across === 2 ? [3, 2] : [2, 1];
  const size = { width: Math.min(count, across) * pitch - 1, height: count > across ? 5 : 2 };
  return spriteOf(size, (x, y) => {
    const spot = Math.floor(y / 3) * across + Math.floor(x / pitch);
    return spot < count && x % pitch < side && y % 3 < 2;
  });
});

/** Ordinals where the places are wide enough, and otherwise spots. */
export function paintSlotNames(
  sheet: Sheet,
  places: readonly Rect[],
  inkOf: (slot: number) => Ink,
): void {
  const { skin } = sheet;
  const needed = widest(skin, say.board.slotNames.slice(0, places.length)) + GAP;
  places.forEach((place, slot) => {
    if (needed <= place.width) {
      sheet.write(say.board.slotNames[slot] ?? '', place, inkOf(slot));
      return;
    }
    const sprite = spotsOf(slot + 1, skin.cellWidth > 8);
    const first = { ...place, width: skin.cellWidth };
    sheet.place([{ sprite, paint: sheet.paintOf(inkOf(slot)) }], first, 'drawing', 'spots');
  });
}
