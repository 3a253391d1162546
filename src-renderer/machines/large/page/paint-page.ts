// Any page, laid out once for every machine.
import { clamp } from '../../../../src-shared/numbers';
import type { BoardView } from '../../../model/board-view';
import type { Prize } from '../../../model/cue';
import type { Rect } from '../../../model/framebuffer';
import { textOn, type Block, type PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, indented, lineAt, sliceOf } from '../area';
import { paintCoaching, paintReason } from '../board/coaching';
import { paintPlayArea } from '../board/paint-board';
import { panelOf } from '../board/places';
import { asTold } from '../board/telling';
import { itemsOf } from '../button';
import { Column } from '../column';
import { HEADING_ROWS, paintHeading } from '../heading';
import { paintHeist } from '../heist/paint-heist';
import { POSTER_CELLS } from '../poster/canvas';
import { paintPoster } from '../poster/paint-poster';
import { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { paintBlocks } from './blocks';
import { isCard, paintWideCard } from './cards';
import { paintFall } from './fall';
import { paintList, paintTableList, roomForList } from './list';
import { gridHeight, paintTiles } from './tiles';
import { paintTitleScreen } from './title-screen';

/** In cells. */
const BODY = { top: HEADING_ROWS, rows: 18 };
const LIST_COLUMNS = 30;

function paintHead(sheet: Sheet, { title, emblem }: PageView, area: Rect): void {
  const { cellWidth } = sheet.skin;
  const place = { x: area.x, y: 4, width: 2 * cellWidth, height: 2 * CELL_HEIGHT };
  if (emblem) sheet.draw(sheet.trueToShape(emblem), place, 'accent');
  paintHeading(sheet, title, indented(area, emblem ? 3 * cellWidth : 0));
}

function paintFoot(sheet: Sheet, { items, selected, note, prompt }: PageView): void {
  const line = sheet.cells(1, BODY.top + BODY.rows, LIST_COLUMNS, 1);
  const { emblem, place } = items[selected] ?? {};
  const isOnItsCard = emblem !== undefined && !place;
  sheet.write(isOnItsCard ? '' : note, lineAt(line, 3), 'plain');
  sheet.write(prompt, lineAt(line, 13), 'plain');
}

/** Cards come first in a page's items, and the rest are listed under them. */
function paintItems(sheet: Sheet, view: PageView, area: Rect): void {
  const items = itemsOf(view);
  const cards = items.filter(isCard);
  const forCards = area.height - (items.length - cards.length) * (CELL_HEIGHT + 4);
  const rows = clamp(Math.floor(forCards / Math.max(1, cards.length) / CELL_HEIGHT), 3, 5);
  const height = rows * CELL_HEIGHT;
  for (const card of cards)
    paintWideCard(sheet, card, lineAt(area, card.index * height, rows), cards);
  paintList(sheet, items.slice(cards.length), sliceOf(area, area.y + cards.length * height));
}

/** The words give up their spacing, and then their end, to the items. */
function paintBody(sheet: Sheet, view: PageView, body: Rect): void {
  const isGrid = view.items.some(({ place }) => place);
  const height = body.height - (isGrid ? gridHeight(view) : roomForList(view.items));
  const top = paintBlocks(sheet, view.blocks, { ...body, height });
  const paintRest = isGrid ? paintTiles : view.heads ? paintTableList : paintItems;
  paintRest(sheet, view, sliceOf(body, top));
}

/** The picture, and under it the title and a line of words. */
function paintPosterPage(sheet: Sheet, view: PageView, prize: Prize, moment: Moment): void {
  const caption = sheet.cells(1, POSTER_CELLS.rows, LIST_COLUMNS, 3);
  paintPoster(sheet, prize, 0, moment.calm ? null : moment.sinceMove);
  sheet.writeCentred(view.title.toUpperCase(), caption, 'heading', 'tall');
  sheet.writeCentred(textOn(view), lineAt(caption, caption.height), 'accent');
  paintTiles(sheet, view, sheet.cells(1, 0, LIST_COLUMNS, POSTER_CELLS.rows + 6));
}

/** The items keep their places at the foot, whatever the words above them. */
function paintExampleWords(sheet: Sheet, view: PageView, panel: Rect): void {
  const listTop = 16 * CELL_HEIGHT;
  paintBlocks(sheet, view.blocks, sliceOf(panel, (BODY.top + 1) * CELL_HEIGHT, listTop));
  paintItems(sheet, view, sliceOf(panel, listTop));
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
  paintItems(sheet, view, sliceOf(panel, listTop));
}

const EXAMPLE_ROW_MS = 550;

/** An example plays its rows one by one, and then stays. */
function atMoment(block: Block, { calm, sinceMove }: Moment): Block {
  if (block.kind !== 'lock' || calm) return block;
  return { ...block, frame: 1 + sinceMove.steps(0, EXAMPLE_ROW_MS, block.frames.length - 2) };
}

export function paintPage(skin: Skin, view: PageView, moment: Moment): Sheet {
  const sheet = new Sheet(skin);
  if (view.example) {
    const board = asTold(view.example, moment);
    const panel = panelOf(sheet, board);
    paintPlayArea(sheet, board, moment);
    paintHead(sheet, view, panel);
    if (board.showsRules) paintExampleWords(sheet, view, panel);
    else paintReview(sheet, view, board, panel);
    return sheet;
  }
  if (view.heist) {
    paintHeist(sheet, view, view.heist, moment);
    return sheet;
  }
  if (view.poster) {
    paintPosterPage(sheet, view, view.poster.prize, moment);
    return sheet;
  }
  if (view.isTitleScreen) {
    paintTitleScreen(sheet, view);
  } else {
    paintHead(sheet, view, sheet.cells(1, 0, LIST_COLUMNS, 1));
    const blocks = view.blocks.map((block) => atMoment(block, moment));
    paintBody(sheet, { ...view, blocks }, sheet.cells(1, BODY.top, LIST_COLUMNS, BODY.rows));
  }
  paintFoot(sheet, view);
  return sheet;
}
