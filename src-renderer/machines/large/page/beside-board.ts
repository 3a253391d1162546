// A page that stands beside a board's rows: a review, a proof or an example.
import type { BoardView } from '../../../model/board-view';
import type { ReviewView } from '../../../model/coach-view';
import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, lineAt, sliceOf } from '../area';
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
import { linesOf } from '../lettering';
import { Sheet } from '../sheet';
import { paintFall } from './fall';
import { paintSideBySide } from './table-list';
import { paintLines, paintList, PLATE_HEIGHT } from './list';

const LINE_PITCH = 10;
/** In rows of cells. */
const LEAST_FOR_CHART = 4;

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
  return bodyOf(panel, top);
}

/** The first item's plate, over one line for the others. Gives the room above them. */
function paintTwoLines(sheet: Sheet, view: PageView, panel: Rect): Rect {
  const items = itemsOf(view);
  const top = sheet.raster.paper.height - 2 * PLATE_HEIGHT;
  paintList(sheet, items.slice(0, 1), lineAt(panel, top, 2));
  paintSideBySide(sheet, items.slice(1), lineAt(panel, top + PLATE_HEIGHT, 2));
  return bodyOf(panel, top);
}

/** The items as lines, which take less room. Gives the room above them. */
function paintItemLines(sheet: Sheet, view: PageView, panel: Rect): Rect {
  const list = sliceOf(panel, bottomOf(panel) - view.items.length * LINE_PITCH);
  paintLines(sheet, itemsOf(view), list);
  return bodyOf(panel, list.y - (list.y % CELL_HEIGHT));
}

/** The verdict on a card, and the chart under it. */
function paintReview(sheet: Sheet, view: PageView, review: ReviewView, panel: Rect): void {
  const words = wordsOf(view);
  const rows = words.flatMap(({ text }) => linesOf(sheet.skin, text, panel.width)).length;
  const overPlates = bodyOf(panel, platesTop(sheet, view));
  const hasPlates = overPlates.height >= (rows + LEAST_FOR_CHART) * CELL_HEIGHT;
  if (hasPlates) paintPlates(sheet, view, panel);
  const body = hasPlates ? overPlates : paintItemLines(sheet, view, panel);
  const column = new Column(sheet, body, CELL_HEIGHT);
  // The card has a margin at its foot, unless that would cost the chart a line.
  const hasMargin = body.height > (rows + 1 + review.verdicts.length) * CELL_HEIGHT;
  const card = lineAt(body, 0, rows + Number(hasMargin));
  onCard(sheet, card, () => {
    for (const { text, tone } of words) column.say(text, tone ?? 'plain');
  });
  paintFall(sheet, review, sliceOf(body, bottomOf(card)));
}

function paintPanel(sheet: Sheet, view: PageView, board: BoardView, panel: Rect): void {
  const words = wordsOf(view);
  const { review, telling } = board;
  if (board.showsRules) {
    paintParagraphs(sheet, words, paintPlates(sheet, view, panel));
  } else if (review) {
    paintReview(sheet, view, review, panel);
  } else if (telling) {
    const trial = new Sheet(sheet.skin);
    paintTwoLines(trial, view, panel);
    const paintItems = trial.leftOut.length === 0 ? paintTwoLines : paintItemLines;
    const column = new Column(sheet, paintItems(sheet, view, panel), CELL_HEIGHT);
    for (const { text, tone } of words) column.say(text, tone ?? 'plain');
    paintReason(sheet, board, telling, column.rest);
  } else {
    const overPlates = bodyOf(panel, platesTop(sheet, view));
    const paintItems = fitsUnderNotes(sheet, board, words, overPlates)
      ? paintPlates
      : paintItemLines;
    const picture = view.theme === 'course' ? undefined : view.emblem;
    paintCoaching(sheet, board, words, paintItems(sheet, view, panel), picture);
  }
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
