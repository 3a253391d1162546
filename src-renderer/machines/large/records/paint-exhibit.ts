// A page of the Records, whose body is one picture over a grid of items.
import type { Rect } from '../../../model/framebuffer';
import type { Exhibit } from '../../../model/records-view';
import { textOn, type PageView } from '../../../model/view';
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

function paintPodium(sheet: Sheet, { blocks }: PageView, area: Rect): void {
  sheet.fill(area, 'ground');
  paintBlocks(sheet, blocks, area);
}

/** The page's last item is its way back. */
export function paintExhibit(sheet: Sheet, view: PageView, exhibit: Exhibit): void {
  const all = itemsOf(view);
  const items = all.slice(0, -1);
  const grid = { ...view, items };
  const body = sheet.cells(0, BODY.top, COLUMNS, BODY.rows);
  paintTitle(sheet, view);
  sheet.skin.decor.paper(sheet, sheet.theme, body);
  switch (exhibit.kind) {
    case 'cabinet':
      paintCabinet(sheet, exhibit, items);
      break;
    case 'statistics': {
      const above = { ...body, height: body.height - PLATE_HEIGHT };
      paintStatistics(sheet, view.blocks, above);
      paintList(sheet, items, { ...above, y: above.y + above.height, height: PLATE_HEIGHT });
      break;
    }
    case 'podium':
    case 'past-game':
    case 'tallies': {
      const above = { ...body, height: body.height - Math.max(0, gridHeight(grid)) };
      if (exhibit.kind === 'tallies') paintTallies(sheet, exhibit.tallies, above);
      else if (exhibit.kind === 'podium') paintPodium(sheet, view, above);
      else paintPastGame(sheet, exhibit, textOn(view), above);
      if (items.length > 0) paintTiles(sheet, grid, body);
    }
  }
  paintFoot(sheet, view.note, view.prompt, all.at(-1));
}
