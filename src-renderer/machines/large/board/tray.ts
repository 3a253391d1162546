// The tray that the rows lie in: a spine of numbers, and holes for the pieces and marks still to come.
import { range } from '../../../../src-shared/numbers';
import { ROWS_IN_SIGHT, type BoardView } from '../../../model/board-view';
import { centreOf } from '../area';
import { drawing } from '../drawings';
import type { Sheet } from '../sheet';
import type { RowPlaces } from './places';

/** A row that the coach cites, or is discussing, lights up, and so does the one being built. */
export function paintNumber(
  sheet: Sheet,
  view: BoardView,
  { tab, number }: RowPlaces,
  index: number,
  { isEntry, isExposed }: { readonly isEntry: boolean; readonly isExposed: boolean },
): void {
  const isLit =
    view.review?.selected === index || view.lights.rows.includes(index) || (isEntry && !view.hint);
  const face = { ...tab, width: tab.width - 1, height: tab.height - 1 };
  const isDoubted = isExposed || view.fib?.flagged === index;
  if (!isLit && isDoubted) {
    sheet.fill(face, isExposed ? 'accent' : 'alert');
    sheet.draw(drawing(isExposed ? 'long-nose' : 'flag'), tab, 'ground');
    return;
  }
  if (isLit) sheet.fill(face, 'accent');
  const ink = isLit ? 'ground' : sheet.skin.tray.spine(sheet, tab, index - view.firstRow);
  sheet.writeRight(String(index + 1), number, ink);
}

export function paintEmptyRow(
  sheet: Sheet,
  view: BoardView,
  places: RowPlaces,
  index: number,
): void {
  const { tray } = sheet.skin;
  const row = index - view.firstRow;
  const goesOn = row === ROWS_IN_SIGHT - 1 && index < view.rowCount - 1;
  const saysSo = goesOn && view.status === 'playing' && !view.isOnShow;
  tray.bed(sheet, places.bed, row);
  for (const slot of range(view.rules.pegs)) {
    sheet.place(tray.hole('piece', row), places.slot(slot), 'drawing', 'hole');
    for (const layer of saysSo ? [] : tray.hole('mark', row))
      sheet.stamp(layer, centreOf(places.mark(slot), layer.sprite));
  }
  if (saysSo)
    sheet.write(`↓ ${view.rowCount}`, places.marks, tray.well(sheet, places.well, row).inks.bright);
}
