import type { DailyResultView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { bottomOf, CELL_HEIGHT } from '../area';
import { write } from '../lettering';
import type { Sheet } from '../sheet';

const BAR_WIDTH = 7;

/** A bar for each way that a daily can end. They share cells, so this one's is solid and the others hollow. */
export function paintSpread(sheet: Sheet, { spread }: DailyResultView, area: Rect): void {
  const { inks } = sheet.skin;
  const hasTitle = area.height > 4 * CELL_HEIGHT;
  const base = bottomOf(area) - CELL_HEIGHT;
  // Under a title, a bar has its count above it.
  const room = base - area.y - 1 - (hasTitle ? 2 * CELL_HEIGHT : 1);
  const pitch = Math.floor(area.width / spread.length);
  const most = Math.max(1, ...spread.map(({ count }) => count));
  if (hasTitle) write(sheet, 'Dailies by guesses', { ...area, height: CELL_HEIGHT }, inks.quiet);

  spread.forEach(({ label, count, isThisOne }, index) => {
    const place = { x: area.x + index * pitch, width: pitch, height: CELL_HEIGHT };
    const height = count > 0 ? Math.max(3, Math.round((room * count) / most)) : 1;
    const bar = {
      x: place.x + ((pitch - BAR_WIDTH) >> 1),
      y: base - height - 1,
      width: BAR_WIDTH,
      height,
    };
    if (isThisOne || count === 0) sheet.fill(bar, inks.good);
    else sheet.frame(bar, inks.good);
    if (hasTitle && count > 0 && count < 100)
      write(sheet, String(count), { ...place, y: bar.y - CELL_HEIGHT }, inks.good, {
        align: 'centre',
      });
    write(sheet, label, { ...place, y: base }, inks.quiet, { align: 'centre' });
  });
}
