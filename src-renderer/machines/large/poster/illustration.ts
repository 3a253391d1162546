// The picture above a page's words, and the small ones on Home.
import { range } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { HomeChoice, Theme } from '../../../model/theme';
import { CELL_HEIGHT } from '../area';
import type { Sheet } from '../sheet';
import { CROPS } from './pages';

export const FEWEST_BANNER_ROWS = 4;

/** `area` is the sheet's whole width, and from 4 to 12 whole rows of cells. */
export function paintBanner(sheet: Sheet, theme: Theme, area: Rect): void {
  const rows = area.height / CELL_HEIGHT;
  const first = CROPS[theme][rows - FEWEST_BANNER_ROWS];
  if (first === undefined) throw new Error(`A banner cannot be ${rows} rows high`);
  for (const row of range(rows)) {
    for (const layer of sheet.skin.illustration.bannerRow(theme, first + row))
      sheet.stamp(layer, { x: area.x, y: area.y + row * CELL_HEIGHT });
  }
  sheet.figures.push({ ...area, kind: 'drawing', name: 'banner' });
}

/** `area` is 8 cells by 4, on the edges of cells. */
export function paintThumbnail(sheet: Sheet, choice: HomeChoice, area: Rect): void {
  for (const layer of sheet.skin.illustration.thumbnail(choice)) sheet.stamp(layer, area);
  sheet.figures.push({ ...area, kind: 'drawing', name: 'thumbnail' });
}
