// A page that stands beside a board's rows: a review, a proof or an example.
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, sliceOf } from '../area';
import { paintCoaching, paintReason } from '../board/coaching';
import { paintPlayArea } from '../board/paint-board';
import { panelOf } from '../board/places';
import { asTold } from '../board/telling';
import { itemsOf } from '../button';
import { Column } from '../column';
import { HEADING_ROWS, paintHeading } from '../heading';
import type { Sheet } from '../sheet';
import { paintBlocks } from './blocks';
import { paintFall } from './fall';
import { paintLines } from './list';

/** The items keep their places at the foot, whatever the words above them. */
function paintExampleWords(sheet: Sheet, view: PageView, panel: Rect): void {
  const listTop = 16 * CELL_HEIGHT;
  paintBlocks(sheet, view.blocks, sliceOf(panel, (HEADING_ROWS + 1) * CELL_HEIGHT, listTop));
  paintLines(sheet, itemsOf(view), sliceOf(panel, listTop));
}

function paintReview(sheet: Sheet, view: PageView, board: BoardView, panel: Rect): void {
  const ITEM_PITCH = 10;
  const listTop = bottomOf(panel) - view.items.length * ITEM_PITCH;
  const words = view.blocks.filter((block) => block.kind === 'text');
  // The words stop at the edge of a cell, since the list has an ink of its own.
  const area = sliceOf(panel, HEADING_ROWS * CELL_HEIGHT, listTop - (listTop % CELL_HEIGHT));
  const { review, telling } = board;
  const column = new Column(sheet, area, CELL_HEIGHT);
  if (review || telling) for (const { text, tone } of words) column.say(text, tone ?? 'plain');
  if (review) paintFall(sheet, review, column.rest);
  else if (telling) paintReason(sheet, board, telling, column.rest);
  else paintCoaching(sheet, board, words, area);
  paintLines(sheet, itemsOf(view), sliceOf(panel, listTop));
}

export function paintBesideBoard(
  sheet: Sheet,
  view: PageView,
  example: BoardView,
  moment: Moment,
): void {
  const board = asTold(example, moment);
  const panel = panelOf(sheet, board);
  paintPlayArea(sheet, board, moment);
  paintHeading(sheet, view.title, panel);
  if (board.showsRules) paintExampleWords(sheet, view, panel);
  else paintReview(sheet, view, board, panel);
}
