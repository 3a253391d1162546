// What lies over the rows that a game has not used: the offer of the course, or a daily's chart.
import type { BoardView, DailyResultView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import { say } from '../../../model/say';
import { bottomOf, CELL_HEIGHT, inset, lineAt, sliceOf } from '../area';
import { paintSolidButton } from '../button';
import { Column } from '../column';
import { widthOf } from '../lettering';
import { bandAt, paintColumn } from '../records/columns';
import type { Sheet } from '../sheet';
import { onCard } from './card';
import { LEADING } from './places';

/** It lies over the last rows of an empty board. */
export const ROWS_UNDER_OFFER = 4;

export function paintOffer(sheet: Sheet, offer: NonNullable<BoardView['offer']>, rows: Rect): void {
  const intent: Intent = { kind: 'course' };
  const top = sheet.raster.paper.height - 2 * ROWS_UNDER_OFFER * CELL_HEIGHT;
  const card = sliceOf({ ...rows, width: rows.width - sheet.skin.cellWidth }, top, bottomOf(rows));
  onCard(sheet, { ...card, height: card.height + CELL_HEIGHT }, () =>
    new Column(sheet, sliceOf(card, top + CELL_HEIGHT - 1), LEADING).say(offer.words, 'plain'),
  );
  sheet.link(card, intent);
  const button = { label: offer.how, isSelected: false, intent, tone: 'good' } as const;
  paintSolidButton(sheet, button, lineAt(card, card.height - 2 * CELL_HEIGHT, 2));
}

/** In pixels. */
const INVERSE_PADDING = 2;

/** A column for each way that a daily can end. This one's label is in inverse. */
export function paintSpread(sheet: Sheet, { spread }: DailyResultView, area: Rect): void {
  const hasTitle = area.height > 4 * CELL_HEIGHT;
  const base = bottomOf(area) - CELL_HEIGHT;
  const plot = sliceOf(area, area.y + (hasTitle ? CELL_HEIGHT : 0), base);
  // Under a title, a column has its count above it.
  const room = plot.height - (hasTitle ? CELL_HEIGHT : 2);
  const pitch = Math.floor(area.width / spread.length);
  const most = Math.max(1, ...spread.map(({ count }) => count));
  if (hasTitle) sheet.write(say.results.dailies, lineAt(area, 0), 'quiet');

  spread.forEach(({ label, count, isThisOne }, index) => {
    const place = { x: area.x + index * pitch, y: base, width: pitch, height: CELL_HEIGHT };
    const height = count > 0 ? Math.max(4, Math.round((room * count) / most)) : 0;
    const top = paintColumn(sheet, { ...plot, x: place.x + 1, width: pitch - 2 }, height);
    const y = top - (top % CELL_HEIGHT) - CELL_HEIGHT;
    if (hasTitle && count > 0 && count < 100)
      sheet.writeCentred(String(count), { ...place, y }, bandAt(sheet, plot, y));
    const beside = (pitch - widthOf(sheet.skin, label)) >> 1;
    if (isThisOne) sheet.fill(inset(place, beside - INVERSE_PADDING, 0), 'quiet');
    sheet.writeCentred(label, place, isThisOne ? 'ground' : 'quiet');
  });
}
