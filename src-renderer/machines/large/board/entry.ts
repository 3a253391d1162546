// The row being built.
import type { BoardView, ButtonView, EntryView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { say } from '../../../model/say';
import type { Moment } from '../../display/moment';
import { bottomOf, indented, inset } from '../area';
import { boardButton, paintSolidButton } from '../button';
import { drawing } from '../drawings';
import type { Sheet } from '../sheet';
import { crossOut, placeCode, placeMark, placePiece, tag } from './pieces';
import type { RowPlaces } from './places';

/** How far above its place a piece is, frame by frame, as it drops in. */
const DROP = { rises: [4, 2], everyMs: 40 };
const BLINK_MS = 320;

function paintEmptySlot(
  sheet: Sheet,
  slot: Rect,
  hasCursor: boolean,
  plays: boolean,
  moment: Moment,
): void {
  const isLit = hasCursor && (moment.calm || !moment.sinceInput.blink(BLINK_MS));
  const ink = plays ? 'good' : 'bright';
  if (isLit) sheet.slab(inset(slot, 1), ink);
  else if (plays) sheet.frame(inset(slot, 1), ink);
  const sprite = plays ? drawing('plays') : sheet.trueToShape('socket');
  const paint = sheet.paintOf(isLit ? 'ground' : ink);
  sheet.place([{ sprite, paint }], slot, 'drawing', plays ? 'plays' : 'socket');
}

function paintSlots(
  sheet: Sheet,
  view: BoardView,
  entry: EntryView,
  places: RowPlaces,
  moment: Moment,
): void {
  const { slots, cursor, placed, againstNotes, held, changed, hasTooManyChanges } = entry;
  const { rises, everyMs } = DROP;
  const isDropping = placed.slots.length > 0 && !moment.calm;
  const rise = isDropping ? (rises[moment.sinceEdit.steps(0, everyMs, rises.length)] ?? 0) : 0;
  slots.forEach((piece, slot) => {
    const area = places.slot(slot);
    const hasCursor = entry.hasCursor && slot === cursor;
    const aimed = slot === entry.nextSlot && !view.notes.cursor ? view.dial?.aimed : null;
    if (aimed) {
      placePiece(sheet, aimed, area, true);
    } else if (piece.kind === 'symbol') {
      const isFalling = placed.slots.includes(slot);
      placePiece(sheet, piece.symbol, area, hasCursor, isFalling ? rise : 0);
      if (againstNotes.includes(slot)) crossOut(sheet, area);
      if (held.includes(slot)) tag(sheet, area, piece.symbol, 'pin', 'bright');
      if (changed.includes(slot))
        tag(sheet, area, piece.symbol, 'turned', hasTooManyChanges ? 'alert' : 'good');
    } else if (piece.kind === 'hidden') {
      sheet.draw(sheet.trueToShape('cover'), area, hasCursor ? 'bright' : 'cover');
    } else {
      paintEmptySlot(sheet, area, hasCursor, slot === view.playingSlot, moment);
    }
    sheet.link(area, { kind: 'slot', slot });
  });
}

/** The marks that the player is giving the machine's guess. */
function paintMarkSlots(sheet: Sheet, entry: EntryView, places: RowPlaces): void {
  entry.slots.forEach((piece, slot) => {
    const area = places.mark(slot);
    if (piece.kind === 'mark') placeMark(sheet, piece.mark, area);
    else sheet.writeCentred('·', area, 'bright');
    if (entry.hasCursor && slot === entry.cursor) {
      sheet.fill({ ...area, y: bottomOf(area) - 3, width: area.width - 1, height: 2 }, 'bright');
    }
    sheet.link(area, { kind: 'slot', slot });
  });
}

export const isMarking = ({ palette }: BoardView): boolean => palette[0]?.piece.kind === 'mark';

/** The button that plays the row stands where its marks will go, unless the row is itself the marks. */
export const standsInRow = ({ button }: ButtonView, view: BoardView): boolean =>
  button === 'fire' && !isMarking(view);

export function paintEntry(sheet: Sheet, view: BoardView, places: RowPlaces, moment: Moment): void {
  const { entry } = view;
  if (!entry) return;
  if (entry.proposal) {
    placeCode(sheet, entry.proposal, places);
    paintMarkSlots(sheet, entry, places);
    return;
  }
  const fire = view.buttons.find((button) => standsInRow(button, view));
  if (view.hint?.guess && !fire?.hasCursor) {
    placeCode(sheet, view.hint.guess, places);
    sheet.write(say.board.beside.suggested, places.marks, 'accent');
    return;
  }
  paintSlots(sheet, view, entry, places, moment);
  if (entry.isHolding) sheet.write(say.board.beside.holding, places.marks, 'accent');
  else if (fire && (fire.hasCursor || entry.slots.every(({ kind }) => kind !== 'empty')))
    paintSolidButton(sheet, { ...boardButton(fire), tone: 'good' }, places.well);
  else if (view.playingSlot !== null)
    sheet.write(say.board.beside.plays, indented(places.well, 1), 'good');
}
