// While the coach speaks, the secret's place shows the slots by number, and what is known or supposed to be in each.
import type { BoardView } from '../../../model/board-view';
import { isAt } from '../../../model/notes-view';
import { CELL_HEIGHT, inset, lineAt } from '../area';
import type { Sheet } from '../sheet';
import { placePiece } from './pieces';
import type { RowPlaces } from './places';

export function paintCodeSoFar(
  sheet: Sheet,
  { notes, lights }: BoardView,
  places: RowPlaces,
): void {
  notes.cells.forEach((states, slot) => {
    const area = places.slot(slot);
    const symbol = states.indexOf('certain') + 1;
    const isLit = lights.slots.includes(slot);
    const isSupposed = notes.supposed?.some((place) => isAt(place, symbol, slot));
    const ink = isLit ? 'accent' : isSupposed ? 'alert' : 'quiet';
    if (symbol > 0) placePiece(sheet, symbol, area);
    else sheet.frame(inset(area, 1), isLit ? 'accent' : 'faint');
    if (symbol === 0) sheet.writeCentred('?', area, isLit ? 'accent' : 'faint');
    const number = lineAt(area, 2 * CELL_HEIGHT);
    if (isLit || isSupposed)
      sheet.fill({ ...number, width: number.width - 1, height: CELL_HEIGHT - 1 }, ink);
    sheet.writeCentred(String(slot + 1), number, isLit || isSupposed ? 'ground' : ink);
  });
  const isSupposing = notes.supposed !== null;
  sheet.write(isSupposing ? '◂ If so' : '◂ Code', places.marks, isSupposing ? 'alert' : 'quiet');
}
