// Any page, laid out once for every machine.
import { clamp } from '../../../../src-shared/numbers';
import type { BoardView } from '../../../model/board-view';
import type { Prize } from '../../../model/cue';
import type { Rect } from '../../../model/framebuffer';
import type { PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT } from '../area';
import { paintCoaching } from '../board/coaching';
import { paintPlayArea } from '../board/paint-board';
import { panelOf } from '../board/places';
import { placeDrawing, trueToShape } from '../drawings';
import { HEADING_ROWS, paintHeading } from '../heading';
import { write } from '../lettering';
import { POSTER_CELLS } from '../poster/canvas';
import { paintPoster } from '../poster/paint-poster';
import { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { paintBlocks } from './blocks';
import { paintWideCard } from './cards';
import { paintList, paintTableList, roomForList } from './list';
import { gridHeight, paintTiles } from './tiles';
import { paintTitleScreen } from './title-screen';

/** In cells. */
const BODY = { top: HEADING_ROWS, rows: 18 };
const LIST_COLUMNS = 30;

function paintHead(sheet: Sheet, { title, emblem }: PageView): void {
  if (emblem)
    placeDrawing(
      sheet,
      trueToShape(sheet, emblem),
      { ...sheet.cells(1, 0, 2, 2), y: 4 },
      sheet.skin.inks.accent,
    );
  paintHeading(
    sheet,
    title,
    emblem ? sheet.cells(4, 0, LIST_COLUMNS - 3, 1) : sheet.cells(1, 0, LIST_COLUMNS, 1),
  );
}

function paintFoot(sheet: Sheet, { items, selected, note, prompt }: PageView): void {
  const { inks } = sheet.skin;
  const line = sheet.cells(1, BODY.top + BODY.rows, LIST_COLUMNS, 1);
  const { emblem, place } = items[selected] ?? {};
  const isOnItsCard = emblem !== undefined && !place;
  write(sheet, isOnItsCard ? '' : note, { ...line, y: line.y + 3 }, inks.plain);
  write(sheet, prompt, { ...line, y: line.y + 13 }, inks.plain);
}

/** Cards come first in a page's items, and the rest are listed under them. */
function paintItems(sheet: Sheet, { items, selected }: PageView, area: Rect): void {
  const cardCount = items.filter(({ emblem }) => emblem).length;
  const forCards = area.height - (items.length - cardCount) * (CELL_HEIGHT + 4);
  const height =
    clamp(Math.floor(forCards / Math.max(1, cardCount) / CELL_HEIGHT), 3, 5) * CELL_HEIGHT;
  items.forEach((item, index) => {
    const place = { ...area, y: area.y + index * height, height };
    const { emblem } = item;
    if (emblem)
      paintWideCard(sheet, { item, emblem, index, isSelected: index === selected }, place);
  });
  const taken = cardCount * height;
  paintList(
    sheet,
    items.slice(cardCount),
    selected,
    { ...area, y: area.y + taken, height: area.height - taken },
    cardCount,
  );
}

/** The words give up their spacing, and then their end, to the items. */
function paintBody(sheet: Sheet, view: PageView, body: Rect): void {
  const isGrid = view.items.some(({ place }) => place);
  const height = body.height - (isGrid ? gridHeight(view) : roomForList(view.items));
  const top = paintBlocks(sheet, view.blocks, { ...body, height });
  const paintRest = isGrid ? paintTiles : view.heads ? paintTableList : paintItems;
  paintRest(sheet, view, { ...body, y: top, height: bottomOf(body) - top });
}

/** The picture, and under it the title and a line of words. */
function paintPosterPage(
  sheet: Sheet,
  view: PageView,
  prize: Prize,
  { calm, sinceMove }: Moment,
): void {
  const { inks } = sheet.skin;
  const caption = sheet.cells(1, POSTER_CELLS.rows, LIST_COLUMNS, 3);
  paintPoster(sheet, prize, 0, calm ? null : sinceMove);
  write(sheet, view.title.toUpperCase(), caption, inks.heading, { size: 'tall', align: 'centre' });
  const words = view.blocks.flatMap((block) => (block.kind === 'text' ? block.text : []));
  write(
    sheet,
    words.join(' '),
    sheet.cells(1, POSTER_CELLS.rows + 3, LIST_COLUMNS, 1),
    inks.accent,
    { align: 'centre' },
  );
  paintTiles(sheet, view, sheet.cells(1, 0, LIST_COLUMNS, POSTER_CELLS.rows + 6));
}

/** The items keep their places at the foot, whatever the words above them. */
function paintBesideExample(
  sheet: Sheet,
  view: PageView,
  example: BoardView,
  moment: Moment,
): void {
  const panel = panelOf(sheet, example);
  const listTop = 16 * CELL_HEIGHT;
  const top = (BODY.top + 1) * CELL_HEIGHT;
  paintPlayArea(sheet, example, moment);
  paintHeading(sheet, view.title, panel);
  paintBlocks(sheet, view.blocks, { ...panel, y: top, height: listTop - top });
  paintItems(sheet, view, { ...panel, y: listTop, height: bottomOf(panel) - listTop });
}

function paintReview(sheet: Sheet, view: PageView, board: BoardView, moment: Moment): void {
  const ITEM_PITCH = 10;
  const panel = panelOf(sheet, board);
  const top = HEADING_ROWS * CELL_HEIGHT;
  const list = {
    ...panel,
    y: bottomOf(panel) - view.items.length * ITEM_PITCH,
    height: view.items.length * ITEM_PITCH,
  };
  const words = view.blocks.filter((block) => block.kind === 'text');
  paintPlayArea(sheet, board, moment);
  paintHeading(sheet, view.title, panel);
  // The words stop at the edge of a cell, since the list has an ink of its own.
  paintCoaching(sheet, board, words, {
    ...panel,
    y: top,
    height: list.y - (list.y % CELL_HEIGHT) - top,
  });
  paintItems(sheet, view, list);
}

export function paintPage(skin: Skin, view: PageView, moment: Moment): Sheet {
  const sheet = new Sheet(skin);
  if (view.example) {
    (view.example.showsRules ? paintBesideExample : paintReview)(sheet, view, view.example, moment);
    return sheet;
  }
  if (view.poster) {
    paintPosterPage(sheet, view, view.poster.prize, moment);
    return sheet;
  }
  if (view.isTitleScreen) {
    paintTitleScreen(sheet, view);
  } else {
    paintHead(sheet, view);
    paintBody(sheet, view, sheet.cells(1, BODY.top, LIST_COLUMNS, BODY.rows));
  }
  paintFoot(sheet, view);
  return sheet;
}
