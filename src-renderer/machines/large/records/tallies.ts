// A scoreboard for each pair who have duelled.
import type { Rect } from '../../../model/framebuffer';
import type { TallySide, TallyView } from '../../../model/records-view';
import { CELL_HEIGHT, indented, inset, lineAt, rightOf } from '../area';
import { sizeToFit } from '../lettering';
import { paintPortrait } from '../portrait';
import { paintBanner } from '../poster/illustration';
import type { Sheet } from '../sheet';

/** In cells. */
const TALLY_ROWS = 4;
const FACE_COLUMNS = 4;
const SIDE_COLUMNS = 11;

function paintSide(sheet: Sheet, side: TallySide, area: Rect, isFirst: boolean): void {
  const width = FACE_COLUMNS * sheet.skin.cellWidth;
  const face = { ...area, x: isFirst ? area.x : rightOf(area) - width, width };
  const plate = { ...area, x: isFirst ? area.x + width : area.x, width: area.width - width };
  const sitter = side.rival ?? (isFirst ? 'first-player' : 'second-player');
  paintPortrait(sheet, { sitter, mood: side.isAhead ? 'gloating' : 'confident' }, 4, face);
  const ink = sheet.plate(plate, { tone: side.isAhead ? 'good' : 'quiet' });
  const size = sizeToFit(sheet.skin, side.name, plate.width - 6, ['large', 'tall']);
  sheet.writeCentred(side.name, plate, ink, size);
}

function paintTally(sheet: Sheet, { sides, score, draws }: TallyView, area: Rect): void {
  const width = SIDE_COLUMNS * sheet.skin.cellWidth;
  const middle = inset(area, width, 0);
  sides.forEach((side, seat) =>
    paintSide(sheet, side, seat ? indented(area, area.width - width) : { ...area, width }, !seat),
  );
  const size = sizeToFit(sheet.skin, score, middle.width - 4, ['large', 'tall']);
  sheet.writeCentred(score, lineAt(middle, CELL_HEIGHT, 2), 'heading', size);
  sheet.writeCentred(draws, lineAt(middle, 3 * CELL_HEIGHT), 'quiet');
}

/** `area` has room for four. The duel's picture takes the place of any that are missing. */
export function paintTallies(sheet: Sheet, tallies: readonly TallyView[], area: Rect): void {
  const banner = lineAt(area, 0, area.height / CELL_HEIGHT - tallies.length * TALLY_ROWS);
  if (banner.height > 0) paintBanner(sheet, 'duel', banner);
  tallies.forEach((tally, index) =>
    paintTally(
      sheet,
      tally,
      lineAt(area, banner.height + index * TALLY_ROWS * CELL_HEIGHT, TALLY_ROWS),
    ),
  );
}
