// The codes that fit: one crowd, which the row sorts into piles, of which the marks leave one.
import { isUnsorted, suspectsIn } from '../../../../src-shared/solver/piles';
import type { SuspectsView } from '../../../model/coach-view';
import type { Rect } from '../../../model/framebuffer';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, lineAt, sliceOf } from '../area';
import { heapOf } from '../crowd';
import { linesOf } from '../lettering';
import { paintPiles, pileLayout } from '../piles';
import type { Sheet } from '../sheet';

const SWEEP = { afterMs: 800, everyMs: 50, steps: 8, restMs: 700 };

/** The share of the other piles that still stands after a move. Null once the survivors have spread out. */
export function sweepAt({ sinceMove, calm }: Moment): number | null {
  const { afterMs, everyMs, steps, restMs } = SWEEP;
  if (calm || sinceMove.past(afterMs + everyMs * steps + restMs)) return null;
  return 1 - sinceMove.steps(afterMs, everyMs, steps) / steps;
}

export function paintCrowd(sheet: Sheet, count: number, area: Rect): void {
  const sprite = heapOf(count, area);
  const place = sliceOf(area, bottomOf(area) - sprite.height);
  sheet.place([{ sprite, paint: sheet.paintOf('quiet') }], place, 'drawing', 'crowd');
}

export function paintSuspects(
  sheet: Sheet,
  { sorting, swept, caption }: SuspectsView,
  area: Rect,
  standing: number | null = null,
): void {
  const lines = linesOf(sheet.skin, caption, area.width);
  const picture = { ...area, height: area.height - lines.length * CELL_HEIGHT };
  const shown = swept && standing !== null ? swept : sorting;
  if (isUnsorted(shown))
    paintCrowd(sheet, suspectsIn(shown), { ...picture, height: picture.height - 2 });
  else
    paintPiles(
      sheet,
      shown,
      picture,
      pileLayout(sheet, [shown], picture),
      shown === swept ? (standing ?? 1) : 1,
    );
  lines.forEach((line, at) =>
    sheet.writeCentred(line, lineAt(area, picture.height + at * CELL_HEIGHT), 'plain'),
  );
}
