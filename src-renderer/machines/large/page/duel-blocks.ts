// A player's name in large letters, and the scoreboard.
import type { Block, Side } from '../../../model/view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inset, rightOf } from '../area';
import type { Column } from '../column';
import { placeDrawing, trueToShape } from '../drawings';
import { sizeToFit, widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Paint } from '../skin';
import { partOf } from './run-blocks';

const inkOfSeat = ({ skin: { inks } }: Sheet, seat: number): Paint =>
  seat === 0 ? inks.accent : inks.good;

const GAP = 8;
const MOST_ROUNDS = 5;

export function paintBanner(
  sheet: Sheet,
  column: Column,
  { name, emblem, seat }: Block & { kind: 'banner' },
): void {
  const area = inset(column.take(7 * CELL_HEIGHT), 0, 2);
  const paint = [sheet.skin.ground];
  const picture = trueToShape(sheet, emblem, 2);
  const width = picture.width + 2 * GAP + widthOf(sheet.skin, name, 'huge');
  const x = area.x + ((area.width - width) >> 1);
  sheet.slab(area, inkOfSeat(sheet, seat));
  sheet.frame(inset(area, 3), paint);
  sheet.slab(inset(area, 4), inkOfSeat(sheet, seat));
  placeDrawing(sheet, picture, { ...area, x, width: picture.width }, paint);
  write(sheet, name, { ...area, x, width }, paint, { size: 'huge', align: 'right' });
}

/** The player who is ahead has a filled heading. */
function paintSide(sheet: Sheet, side: Side, area: Rect, ink: Paint): void {
  const { skin } = sheet;
  const rows = (top: number, count: number): Rect => ({
    ...area,
    y: area.y + top * CELL_HEIGHT,
    height: count * CELL_HEIGHT,
  });
  const head = rows(0, 4);
  const onHead = side.isAhead ? [skin.ground] : ink;
  const picture = trueToShape(sheet, side.emblem, 1.5);
  const x = head.x + picture.width + GAP;
  const name = { ...head, x, width: rightOf(head) - x - 2 };
  const size = sizeToFit(skin, side.name, name.width, ['large', 'tall']);
  sheet.frame(area, ink);
  if (side.isAhead) sheet.slab(head, ink);
  else sheet.frame(head, ink);
  placeDrawing(sheet, picture, { ...head, x: head.x + GAP / 2, width: picture.width }, onHead);
  write(sheet, side.name, name, onHead, { size, align: 'centre' });
  write(sheet, String(side.total), rows(4, 5), ink, { size: 'huge', align: 'centre' });

  const rounds = inset(rows(9, 3), 4, 3);
  const pitch = Math.floor(rounds.width / MOST_ROUNDS);
  const left = rounds.x + ((rounds.width - side.costs.length * pitch) >> 1);
  side.costs.forEach((cost, round) => {
    const box = inset({ ...rounds, x: left + round * pitch, width: pitch }, 1, 0);
    sheet.frame(box, ink);
    write(sheet, String(cost ?? '-'), box, ink, { align: 'centre' });
  });
}

export function paintScoreboard(
  sheet: Sheet,
  column: Column,
  { sides }: Block & { kind: 'scoreboard' },
): void {
  const area = column.take(12 * CELL_HEIGHT);
  sides.forEach((side, seat) =>
    paintSide(
      sheet,
      side,
      inset(partOf(sheet, area, seat, sides.length), 2, 0),
      inkOfSeat(sheet, seat),
    ),
  );
}
