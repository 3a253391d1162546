import type { BoardView } from '../model/board-view';
import type { Moment } from './display/moment';
import type { Picture } from './display/picture';
import { paintLargeBoard } from './large/board/paint-board';
import { paintPage } from './large/page/paint-page';
import { inHighContrast, type Skin } from './large/skin';
import type { ViewPainters } from './machine';

/** Pages and the Large board are shared, and need only a skin. The machine paints the other two itself. */
export function paintersOf(
  usual: Skin,
  paintOriginal: (view: BoardView, moment: Moment) => Picture,
  paintBoot: (moment: Moment) => Picture,
): ViewPainters {
  const highContrast = inHighContrast(usual);
  const skinAt = (moment: Moment): Skin => (moment.highContrast ? highContrast : usual);
  return {
    board: (view, moment) =>
      view.layout === 'original'
        ? paintOriginal(view, moment)
        : paintLargeBoard(skinAt(moment), view, moment),
    page: (view, moment) => paintPage(skinAt(moment), view, moment),
    boot: (_, moment) => paintBoot(moment),
  };
}
