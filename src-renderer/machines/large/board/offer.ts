import type { BoardView } from '../../../model/board-view';
import { bottomOf, CELL_HEIGHT, inset } from '../area';
import { paintButton } from '../button';
import { Column } from '../column';
import type { Sheet } from '../sheet';
import { LEADING, unusedRows } from './places';

/** It lies over the last rows of an empty board. */
export const ROWS_UNDER_OFFER = 4;

export function paintOffer(
  sheet: Sheet,
  view: BoardView,
  { words, how }: NonNullable<BoardView['offer']>,
): void {
  const { accent } = sheet.skin.inks;
  const rows = unusedRows(sheet, view);
  const height = (2 * ROWS_UNDER_OFFER - 1) * CELL_HEIGHT;
  const card = inset({ ...rows, y: bottomOf(rows) - height, height }, 1);
  const inside = inset(card, 5);
  sheet.frame(card, accent);
  new Column(sheet, inside, LEADING).say(words, accent);
  sheet.link(card, { kind: 'course' });
  const place = { ...inset(card, 2), y: bottomOf(card) - 15, height: 13 };
  paintButton(sheet, how, place, accent, false, { kind: 'course' });
}
