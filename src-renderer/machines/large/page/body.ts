// The usual page: its items at the bottom, its words above them, and a picture in whatever room is left.
import { clamp } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { Block, PageView } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, inset, lineAt, sliceOf } from '../area';
import { itemsOf, type PageItem } from '../button';
import { FEWEST_BANNER_ROWS, paintBanner } from '../poster/illustration';
import { BANNER_CELLS } from '../poster/illustrator';
import type { Sheet } from '../sheet';
import { heightOfBlocks, heightOfHead, paintBlocks } from './blocks';
import { hasLongNote, isCard, paintWideCard } from './cards';
import { HEAD_BLOCKS } from './duel-blocks';
import { BODY, COLUMNS, crowdsPrompt, paintFoot, paintTitle } from './frame';
import { paintList, PLATE_HEIGHT } from './list';
import { paintTableList, tableHeight } from './table-list';
import { gridHeight, paintTiles } from './tiles';

/** In rows of cells. */
const BANNER_ROWS = { least: FEWEST_BANNER_ROWS, most: BANNER_CELLS.rows };
const CARD_ROWS = { least: 3, most: 5 };
/** A list that is longer than this gives up room to the words. */
const FEWEST_IN_SIGHT = 4;

/** The others hold pieces or many colours, which need the board's dark ground. */
const READ_ON_PAPER: readonly Block['kind'][] = ['text', 'table', 'figures'];

/** A card is as high as it can be, if that leaves the picture some room. */
function cardRows(sheet: Sheet, items: readonly PageItem[], room: number): number {
  const cards = items.filter(isCard).length;
  const forCards =
    room - (items.length - cards) * PLATE_HEIGHT - (BANNER_ROWS.least + 2) * CELL_HEIGHT;
  const least = CARD_ROWS.least + Number(items.some((item) => hasLongNote(sheet, item)));
  return clamp(Math.floor(forCards / cards / CELL_HEIGHT) || 0, least, CARD_ROWS.most);
}

interface ItemsPlan {
  /** In pixels. */
  readonly height: number;
  readonly paint: (area: Rect) => void;
}

/** Cards come first in a page's items, and the rest are listed under them. */
function planItems(sheet: Sheet, view: PageView, items: PageItem[], room: number): ItemsPlan {
  if (items.some(({ place }) => place))
    return { height: gridHeight(view), paint: (area) => paintTiles(sheet, view, area) };
  if (view.heads)
    return {
      height: Math.min(room, tableHeight(view)),
      paint: (area) => paintTableList(sheet, view, area),
    };
  const cards = items.filter(isCard);
  const rows = cardRows(sheet, items, room);
  const cardsHeight = cards.length * rows * CELL_HEIGHT;
  const listed = items.length - cards.length;
  const most = Math.max(FEWEST_IN_SIGHT, Math.floor((room - cardsHeight) / PLATE_HEIGHT));
  // A long list is shown in equal parts.
  const inSight = Math.ceil(listed / Math.ceil(listed / most)) || 0;
  return {
    height: cardsHeight + inSight * PLATE_HEIGHT,
    paint(area) {
      for (const card of cards)
        paintWideCard(sheet, card, lineAt(area, card.index * rows * CELL_HEIGHT, rows), cards);
      paintList(sheet, items.slice(cards.length), sliceOf(area, area.y + cardsHeight));
    },
  };
}

type Gaps = Record<'banner' | 'overWords' | 'underItems', number>;

/** Shares out the rows that are spare: first one on each side of the words and the items, and then the picture's. */
function gapsFor(spare: number, hasWords: boolean, hasItems: boolean): Gaps {
  const margins = 1 + Number(hasWords) + Number(hasItems);
  const forBanner = Math.min(BANNER_ROWS.most, spare - margins);
  const banner = forBanner < BANNER_ROWS.least ? 0 : forBanner;
  const underItems = hasItems ? Math.round((spare - banner) / margins) : 0;
  // Letters have tails, so one spare row goes under the words.
  const overWords = Math.floor((spare - banner - underItems) / 2);
  return { banner, overWords, underItems };
}

/** Returns the part of the page that is left under it. */
function paintHead(sheet: Sheet, head: Block, body: Rect): Rect {
  const column = inset(body, sheet.skin.cellWidth, 0);
  sheet.colours = sheet.skin;
  const area = { ...body, height: heightOfHead(sheet, head, column) };
  sheet.fill(area, 'ground');
  paintBlocks(sheet, [head], column);
  return sliceOf(body, bottomOf(area));
}

export function paintUsualPage(sheet: Sheet, view: PageView): void {
  const { skin, theme } = sheet;
  const head = view.blocks.find(({ kind }) => HEAD_BLOCKS.includes(kind));
  const blocks = view.blocks.filter((block) => block !== head);
  const all = itemsOf(view);
  const last = all.at(-1);
  const back = last?.id === 'back' ? last : undefined;
  const items = back ? all.slice(0, -1) : all;
  const whole = sheet.cells(0, BODY.top, COLUMNS, BODY.rows);
  paintTitle(sheet, view);
  const paper = skin.decor.paper(sheet, theme, whole);
  const body = head ? paintHead(sheet, head, whole) : whole;
  const column = inset(body, skin.cellWidth, 0);
  const isOnPaper = blocks.every(({ kind }) => READ_ON_PAPER.includes(kind));
  sheet.colours = isOnPaper ? paper : skin;

  const leastForWords = heightOfBlocks(sheet, blocks, column, CELL_HEIGHT);
  const listed = { ...view, items };
  const plan = planItems(sheet, listed, items, Math.max(0, body.height - leastForWords));
  const above = { ...column, height: body.height - plan.height };
  const gapsBeside = (wordsHeight: number): Gaps =>
    gapsFor((above.height - wordsHeight) / CELL_HEIGHT, wordsHeight > 0, items.length > 0);
  const tight = Math.min(above.height, leastForWords);
  const spaced = heightOfBlocks(sheet, blocks, above);
  // The words give up their spacing, if only that makes room for the picture.
  const isTight =
    spaced === Infinity || (!gapsBeside(spaced).banner && gapsBeside(tight).banner > 0);
  const forWords = isTight ? tight : spaced;
  const gaps = gapsBeside(forWords);
  const banner = lineAt(body, 0, gaps.banner);
  const wordsTop = bottomOf(banner) + gaps.overWords * CELL_HEIGHT;
  // Under a head there is little to spare, and the words need it more than the foot does.
  const isCramped = head && forWords > 0 && above.height - forWords < 3 * CELL_HEIGHT;
  const itemsTop = bottomOf(above) - (isCramped ? 0 : gaps.underItems) * CELL_HEIGHT;
  if (gaps.banner > 0) paintBanner(sheet, theme, banner);
  if (!isOnPaper) sheet.fill(sliceOf(body, bottomOf(banner), itemsTop), 'ground');
  paintBlocks(sheet, blocks, sliceOf(column, wordsTop, wordsTop + forWords));
  sheet.colours = paper;
  plan.paint(sliceOf(column, itemsTop, itemsTop + plan.height));

  const footNote = (item?: PageItem): string =>
    item && isCard(item) && !item.place && !view.heads ? '' : (item?.note ?? '');
  // It is raised for all of a page's items or for none, so that it keeps still.
  const isRaised =
    itemsTop < bottomOf(above) && all.some((item) => crowdsPrompt(sheet, footNote(item), back));
  paintFoot(sheet, footNote(all[view.selected]), view.prompt, back, isRaised);
}
