// A page that stands beside a board's rows: a review, a proof or an example.
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, sliceOf } from '../area';
import { onCard } from '../board/card';
import {
  fitsUnderNotes,
  paintCoaching,
  paintParagraphs,
  paintReason,
  type Paragraph,
} from '../board/coaching';
import { paintPlayArea } from '../board/paint-board';
import { panelOf } from '../board/places';
import { asTold } from '../board/telling';
import { itemsOf } from '../button';
import { Column } from '../column';
import { HEADING_ROWS, paintHeading } from '../heading';
import type { Sheet } from '../sheet';
import { paintFall } from './fall';
import { paintLines, paintList, PLATE_HEIGHT } from './list';

const LINE_PITCH = 10;

const wordsOf = ({ blocks }: PageView): Paragraph[] =>
  blocks.filter((block) => block.kind === 'text');

const bodyOf = (panel: Rect, bottom: number): Rect =>
  sliceOf(panel, HEADING_ROWS * CELL_HEIGHT, bottom);

const platesTop = ({ raster }: Sheet, { items }: PageView): number =>
  raster.paper.height - items.length * PLATE_HEIGHT;

/** The items as plates at the foot. Gives the room above them. */
function paintPlates(sheet: Sheet, view: PageView, panel: Rect): Rect {
  const top = platesTop(sheet, view);
  paintList(sheet, itemsOf(view), sliceOf(panel, top, sheet.raster.paper.height));
  return bodyOf(panel, top - CELL_HEIGHT);
}

/** The items as lines on a card, which take less room. Gives the room above them. */
function paintItemLines(sheet: Sheet, view: PageView, panel: Rect): Rect {
  const list = sliceOf(panel, bottomOf(panel) - view.items.length * LINE_PITCH);
  const card = sliceOf(panel, list.y - (list.y % CELL_HEIGHT));
  const paint = (): void => paintLines(sheet, itemsOf(view), list);
  // A proof's sentences have the card.
  if (view.example?.review) onCard(sheet, card, paint);
  else paint();
  return bodyOf(panel, card.y);
}

function paintPanel(sheet: Sheet, view: PageView, board: BoardView, panel: Rect): void {
  const words = wordsOf(view);
  const { review, telling } = board;
  if (board.showsRules) {
    paintParagraphs(sheet, words, paintPlates(sheet, view, panel));
    return;
  }
  if (!review && !telling) {
    const overPlates = bodyOf(panel, platesTop(sheet, view) - CELL_HEIGHT);
    const paintItems = fitsUnderNotes(sheet, board, words, overPlates)
      ? paintPlates
      : paintItemLines;
    paintCoaching(sheet, board, words, paintItems(sheet, view, panel), view.emblem);
    return;
  }
  const column = new Column(sheet, paintItemLines(sheet, view, panel), CELL_HEIGHT);
  for (const { text, tone } of words) column.say(text, tone ?? 'plain');
  if (review) paintFall(sheet, review, column.rest);
  else if (telling) paintReason(sheet, board, telling, column.rest);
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
  paintPanel(sheet, view, board, panel);
}
