// While the coach speaks, the secret's place shows what is known or supposed to be in each slot.
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { isAt } from '../../../model/notes-view';
import { say } from '../../../model/say';
import { CELL_HEIGHT, inset, lineAt } from '../area';
import type { Sheet } from '../sheet';
import { placePiece } from './pieces';
import type { RowPlaces } from './places';
import { paintSlotNames } from './slot-names';

export function paintCodeSoFar(
  sheet: Sheet,
  { notes, lights }: BoardView,
  places: RowPlaces,
): void {
  const inks = notes.cells.map((states, slot) => {
    const area = places.slot(slot);
    const symbol = states.indexOf('certain') + 1;
    const isLit = lights.slots.includes(slot);
    const isSupposed = notes.supposed?.some((place) => isAt(place, symbol, slot));
    const ink = isLit ? 'accent' : isSupposed ? 'alert' : 'quiet';
    if (symbol > 0) placePiece(sheet, symbol, area, isLit);
    else {
      sheet.frame(inset(area, 1), ink);
      sheet.writeCentred('?', area, ink);
    }
    return ink;
  });
  const under = (slot: number): Rect =>
    inset(lineAt(places.slot(slot), 2 * CELL_HEIGHT), sheet.skin.cellWidth >> 1, 0);
  paintSlotNames(sheet, [...inks.keys()].map(under), (slot) => inks[slot] ?? 'quiet');
  const isSupposing = notes.supposed !== null;
  sheet.write(
    isSupposing ? say.board.beside.supposed : say.board.beside.code,
    places.marks,
    isSupposing ? 'alert' : 'quiet',
  );
}
