// What can stand in a slot.
import type { Mark } from '../../../../src-shared/play/purpose';
import type { Rect } from '../../../model/framebuffer';
import { write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Art, Layer } from '../skin';
import { hasInk, spriteOf, type Sprite } from '../sprite';

/** The art moved up within its own cells. Its last line, which is its ground, fills the room under it. */
export function raised(art: Art, rise: number): Art {
  if (rise === 0) return art;
  const [lowest, ...others] = art;
  const raise = ({ sprite, paint }: Layer): Layer => ({
    paint,
    sprite: spriteOf(sprite, (x, y) => hasInk(sprite, x, Math.min(y + rise, sprite.height - 1))),
  });
  return [raise(lowest), ...others.map(raise)];
}

export function placePiece(
  sheet: Sheet,
  symbol: number,
  slot: Rect,
  isInverse = false,
  rise = 0,
): void {
  sheet.place(raised(sheet.skin.piece(symbol, isInverse), rise), slot, 'piece', String(symbol));
}

export function placeMark(sheet: Sheet, mark: Mark, area: Rect): void {
  const { skin } = sheet;
  if (mark === 'none') write(sheet, '-', area, skin.inks.bright, { align: 'centre' });
  else sheet.place([skin.mark(mark, area.width - 1)], area, 'drawing', mark);
}

/** A stroke across a piece, in colours that its cells already have. */
export function strikeThrough(sheet: Sheet, symbol: number, slot: Rect): void {
  const [lowest, ...others] = sheet.skin.piece(symbol, false);
  const top = others.at(-1);
  const diagonal = (thickness: number): Sprite =>
    spriteOf(
      slot,
      (x, y) =>
        Math.abs(((x + 0.5) * slot.height) / slot.width + y + 0.5 - slot.height) < thickness,
    );
  sheet.stamp(
    { sprite: diagonal(2.5), paint: top ? lowest.paint.slice(-1) : [sheet.skin.ground] },
    slot,
  );
  sheet.stamp({ sprite: diagonal(1.1), paint: (top ?? lowest).paint }, slot);
}
