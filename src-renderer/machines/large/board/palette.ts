// The pieces that there are to choose from, each over the key that gives it.
import { digitOf, symbolsOf } from '../../../../src-shared/engine/code';
import type { BoardView } from '../../../model/board-view';
import { CELL_HEIGHT } from '../area';
import type { Column } from '../column';
import type { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { placeSymbol } from './pieces';

/** Whether a symbol needs the digit that types it written beside it. */
export const needsDigit = ({ characters }: Skin, symbol: number): boolean =>
  characters[symbol - 1] !== digitOf(symbol);

/** In cells: 2 for whole pieces, and 1 for tokens. */
export type PaletteSize = 1 | 2;

export const paletteHeight = (skin: Skin, size: PaletteSize): number =>
  (size + Number(needsDigit(skin, 1))) * CELL_HEIGHT;

export function paintPalette(
  sheet: Sheet,
  { rules }: BoardView,
  column: Column,
  size: PaletteSize,
): void {
  const { skin } = sheet;
  const width = size * skin.cellWidth;
  const whole = column.take(paletteHeight(skin, size));
  const spareCells = whole.width / skin.cellWidth - size * rules.symbols;
  const left = whole.x + Math.ceil(spareCells / 2) * skin.cellWidth;
  for (const symbol of symbolsOf(rules)) {
    const place = { ...whole, x: left + (symbol - 1) * width, width };
    placeSymbol(sheet, symbol, { ...place, height: size * CELL_HEIGHT });
    const key = { ...place, y: place.y + size * CELL_HEIGHT, height: CELL_HEIGHT };
    if (needsDigit(skin, symbol)) sheet.writeCentred(digitOf(symbol), key, 'plain');
    sheet.link(place, { kind: 'symbol', symbol });
  }
}
