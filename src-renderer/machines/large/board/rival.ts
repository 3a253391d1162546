// The robot at the board: its face, its words, and its suspects. It has the panel while it is
// watched, and otherwise the foot of the board, until the rows come down to it.
import { range } from '../../../../src-shared/numbers';
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { RivalView } from '../../../model/rival-view';
import { say } from '../../../model/say';
import { bottomOf, CELL_HEIGHT, indented, inset, lineAt, rightOf, sliceOf } from '../area';
import type { Column } from '../column';
import { heapOf } from '../crowd';
import { drawing } from '../drawings';
import { sizeToFit, widthOf } from '../lettering';
import { paintBubble, paintPortrait } from '../portrait';
import type { Sheet } from '../sheet';
import { stretched } from '../sprite';
import { MARGIN, rowPlaces, rowsInSight } from './places';

/** From 0 to 1. A good guess divides the suspects, so this falls by even steps. */
const shareOf = (count: number, allCodes: number): number => Math.log(count) / Math.log(allCodes);

/** In pixels. Suspects who fit in so little are drawn at twice the size. */
const LEAST_HEAP = { width: 48, height: 14 };

/** A heap that takes less of its room with every row. */
function paintHeap(sheet: Sheet, count: number, allCodes: number, room: Rect): void {
  const share = shareOf(count, allCodes);
  const width = Math.max(LEAST_HEAP.width, Math.round(room.width * Math.sqrt(share)));
  const height = Math.max(LEAST_HEAP.height, room.height * Math.sqrt(share));
  const crowd = heapOf(count, { width, height });
  const sprite =
    crowd.width <= LEAST_HEAP.width && crowd.height <= LEAST_HEAP.height
      ? stretched(crowd, 2, 2)
      : crowd;
  sheet.draw(sprite, sliceOf(room, bottomOf(room) - sprite.height), 'good');
}

/** Where a heap has no room: a queue that grows shorter. */
function paintQueue(sheet: Sheet, count: number, allCodes: number, room: Rect): void {
  const figure = drawing('suspect');
  const pitch = figure.width + 1;
  const length = 1 + Math.round((Math.floor(room.width / pitch) - 1) * shareOf(count, allCodes));
  for (const place of range(Math.min(count, length)))
    sheet.draw(figure, { ...room, x: room.x + place * pitch, width: pitch }, 'good');
}

export function paintWatchedRival(sheet: Sheet, rival: RivalView, column: Column): void {
  const { face, line, suspects } = rival;
  const top = column.take(8 * CELL_HEIGHT);
  const beside = indented(top, paintPortrait(sheet, face, 8, top).width + 2);
  paintBubble(sheet, line, column.take(3 * CELL_HEIGHT), 'above');
  const heap = inset(column.take(5 * CELL_HEIGHT), 0, 4);
  if (!suspects) return;
  const count = say.format.number(suspects);
  const size = sizeToFit(sheet.skin, count, beside.width, ['huge', 'large', 'tall']);
  const hasNoun =
    widthOf(sheet.skin, say.rivals.suspects({ count: rival.allCodes })) <= beside.width;
  sheet.writeCentred(count, lineAt(beside, CELL_HEIGHT, 4), 'good', size);
  const noun = hasNoun ? say.rivals.suspects({ count: suspects }) : say.rivals.suspectsInBrief;
  sheet.writeCentred(noun, lineAt(beside, 5 * CELL_HEIGHT), 'good');
  paintHeap(sheet, suspects, rival.allCodes, heap);
}

const SUSPECTS_ROWS = 2;
const LEAST_BUBBLE_COLUMNS = 9;

/** Null while it has the panel, and once the rows leave it no room. */
export function roomForRival(sheet: Sheet, view: BoardView): Rect | null {
  const { rival, rows, target, result } = view;
  if (!rival || rival.isWatched) return null;
  const isMarked = target && !result && rowsInSight(view).includes(target.rowIndex);
  const firstFree = Math.max(rows.length + Number(!result), isMarked ? target.rowIndex + 1 : 0);
  const { tab, bed } = rowPlaces(sheet, view, firstFree);
  const strip = rival.suspects === null ? 0 : SUSPECTS_ROWS;
  const foot = sheet.raster.paper.height;
  const width = rightOf(bed);
  const height = [6, 4]
    .filter((size) => (size + LEAST_BUBBLE_COLUMNS) * sheet.skin.cellWidth <= width)
    .map((size) => (size + strip) * CELL_HEIGHT)
    .find((each) => tab.y + each <= foot);
  return height ? { x: 0, y: foot - height, width, height } : null;
}

export function paintRivalAtFoot(sheet: Sheet, rival: RivalView, room: Rect): void {
  const { suspects } = rival;
  const strip = lineAt(room, 0, suspects ? SUSPECTS_ROWS : 0);
  const seat = sliceOf(room, bottomOf(strip));
  const portrait = paintPortrait(sheet, rival.face, seat.height > 4 * CELL_HEIGHT ? 6 : 4, seat);
  paintBubble(
    sheet,
    rival.line,
    { ...indented(seat, portrait.width), height: seat.height - 1 },
    'left',
  );
  if (!suspects) return;
  const wordsFor = (count: number): string => say.rivals.suspectsLeft({ count });
  const line = inset(strip, MARGIN, 0);
  const wordsWidth = widthOf(sheet.skin, wordsFor(rival.allCodes)) + MARGIN;
  sheet.writeRight(wordsFor(suspects), line, 'good');
  paintQueue(sheet, suspects, rival.allCodes, { ...line, width: line.width - wordsWidth });
}
