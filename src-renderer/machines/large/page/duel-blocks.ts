// A player's name in large letters, and the scoreboard.
import type { Rect } from '../../../model/framebuffer';
import type { Side } from '../../../model/view';
import { CELL_HEIGHT, inset, lineAt, rightOf } from '../area';
import type { BlockPainter } from '../column';
import { sizeToFit, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { partOf } from './run-blocks';

const inkOfSeat = (seat: number): Ink => (seat === 0 ? 'accent' : 'good');

const GAP = 8;
const MOST_ROUNDS = 5;

export const paintBanner: BlockPainter<'banner'> = (sheet, column, { name, emblem, seat }) => {
  const area = inset(column.take(7 * CELL_HEIGHT), 0, 2);
  const picture = sheet.trueToShape(emblem, 2);
  const width = picture.width + 2 * GAP + widthOf(sheet.skin, name, 'huge');
  const x = area.x + ((area.width - width) >> 1);
  sheet.slab(area, inkOfSeat(seat));
  sheet.frame(inset(area, 3), 'ground');
  sheet.slab(inset(area, 4), inkOfSeat(seat));
  sheet.draw(picture, { ...area, x, width: picture.width }, 'ground');
  sheet.writeRight(name, { ...area, x, width }, 'ground', 'huge');
};

/** The player who is ahead has a filled heading. */
function paintSide(sheet: Sheet, side: Side, area: Rect, ink: Ink): void {
  const { skin } = sheet;
  const rows = (top: number, count: number): Rect => lineAt(area, top * CELL_HEIGHT, count);
  const head = rows(0, 4);
  const onHead = side.isAhead ? 'ground' : ink;
  const picture = sheet.trueToShape(side.emblem, 1.5);
  const x = head.x + picture.width + GAP;
  const name = { ...head, x, width: rightOf(head) - x - 2 };
  const size = sizeToFit(skin, side.name, name.width, ['large', 'tall']);
  sheet.frame(area, ink);
  if (side.isAhead) sheet.slab(head, ink);
  else sheet.frame(head, ink);
  sheet.draw(picture, { ...head, x: head.x + GAP / 2, width: picture.width }, onHead);
  sheet.writeCentred(side.name, name, onHead, size);
  sheet.writeCentred(String(side.total), rows(4, 5), ink, 'huge');

  const rounds = inset(rows(9, 3), 4, 3);
  const pitch = Math.floor(rounds.width / MOST_ROUNDS);
  const left = rounds.x + ((rounds.width - side.costs.length * pitch) >> 1);
  side.costs.forEach((cost, round) => {
    const box = inset({ ...rounds, x: left + round * pitch, width: pitch }, 1, 0);
    sheet.frame(box, ink);
    sheet.writeCentred(String(cost ?? '-'), box, ink);
  });
}

export const paintScoreboard: BlockPainter<'scoreboard'> = (sheet, column, { sides }) => {
  const area = column.take(12 * CELL_HEIGHT);
  sides.forEach((side, seat) =>
    paintSide(sheet, side, inset(partOf(sheet, area, seat, sides.length), 2, 0), inkOfSeat(seat)),
  );
};
