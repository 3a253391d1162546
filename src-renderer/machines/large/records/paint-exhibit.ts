// A page of the Records, whose body is one picture over a grid of items.
import type { Rect } from '../../../model/framebuffer';
import type { Exhibit } from '../../../model/records-view';
import type { PageView } from '../../../model/view';
import { bottomOf, inset, sliceOf } from '../area';
import { itemsOf } from '../button';
import { paintBlocks } from '../page/blocks';
import { BODY, COLUMNS, paintFoot, paintTitle } from '../page/frame';
import { paintList, PLATE_HEIGHT } from '../page/list';
import { gridHeight, paintTiles } from '../page/tiles';
import type { Sheet } from '../sheet';
import { paintCabinet } from './cabinet';
import { paintPastGame } from './past-game';
import { paintStatistics } from './statistics';
import { paintTallies } from './tallies';

/** Paints all but the cabinet, which has its items among its pictures. */
function paintAbove(
  sheet: Sheet,
  view: PageView,
  exhibit: Exclude<Exhibit, { kind: 'cabinet' }>,
  area: Rect,
): void {
  switch (exhibit.kind) {
    case 'statistics':
      paintStatistics(sheet, view.blocks, area);
      break;
    case 'podium':
      paintBlocks(sheet, view.blocks, area);
      break;
    case 'skill':
      paintBlocks(sheet, view.blocks, inset(area, sheet.skin.cellWidth, 0));
      break;
    case 'past-game':
      paintPastGame(sheet, exhibit, area);
      break;
    case 'tallies':
      paintTallies(sheet, exhibit.tallies, area);
  }
}

/** The page's last item is its way back. The others are a grid, or else a list. */
export function paintExhibit(sheet: Sheet, view: PageView, exhibit: Exhibit): void {
  const all = itemsOf(view);
  const items = all.slice(0, -1);
  const body = sheet.cells(0, BODY.top, COLUMNS, BODY.rows);
  paintTitle(sheet, view);
  if (exhibit.kind === 'cabinet') {
    paintCabinet(sheet, exhibit, items);
  } else {
    const grid = items.some(({ place }) => place) ? { ...view, items } : null;
    const top = bottomOf(body) - (grid ? gridHeight(grid) : items.length * PLATE_HEIGHT);
    sheet.skin.decor.paper(sheet, sheet.theme, sliceOf(body, top));
    paintAbove(sheet, view, exhibit, sliceOf(body, body.y, top));
    if (grid) paintTiles(sheet, grid, body);
    else paintList(sheet, items, sliceOf(body, top));
  }
  paintFoot(sheet, view.note, view.prompt, all.at(-1));
}
