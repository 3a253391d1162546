// What a task asks, in the room under its rows.
import type { BoardView, TaskView } from '../../../model/board-view';
import { CELL_HEIGHT } from '../area';
import { Column, paintCodes } from '../column';
import type { Sheet } from '../sheet';
import { LEADING, underRows } from './places';

/** Gives the tip back if there was no room for it. */
export function paintTask(sheet: Sheet, view: BoardView, { tip, codes }: TaskView): string {
  const { inks } = sheet.skin;
  const room = underRows(sheet, view);
  // A list of codes needs the gap that otherwise parts the words from the rows.
  const gained = codes.length > 0 ? CELL_HEIGHT : 0;
  const column = new Column(
    sheet,
    { ...room, y: room.y - gained, height: room.height + gained },
    LEADING,
  );
  column.say(view.goal, inks.good);
  if (codes.length > 0) paintCodes(sheet, column, codes);
  column.skip(CELL_HEIGHT / 2);
  if (!column.hasRoomFor(tip, inks.plain)) return tip;
  column.say(tip, inks.plain);
  return '';
}
