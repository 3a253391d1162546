// The left of the board: the secret under its covers, and the rows.
import { isWin } from '../../../../src-shared/engine/fitting';
import type { Row } from '../../../../src-shared/engine/score';
import type { LockId } from '../../../../src-shared/lock-ids';
import { range } from '../../../../src-shared/numbers';
import type { BoardView } from '../../../model/board-view';
import { enclose, type Rect } from '../../../model/framebuffer';
import { say } from '../../../model/say';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, indented, lineAt, sliceOf } from '../area';
import { LOCK_LOOKS } from '../../../model/lock-words';
import type { Art } from '../art';
import { boardButton, paintSolidButton } from '../button';
import { drawing, scaledDrawing } from '../drawings';
import { paintCloseUp } from '../heist/close-up';
import { kept } from '../kept';
import type { Sheet } from '../sheet';
import { paintCodeSoFar } from './code-so-far';
import { centredIn, type Sprite } from '../sprite';
import { paintFib, paintMarks } from './marks';
import { paintEntry } from './entry';
import { placePiece, raised } from './pieces';
import {
  ledge,
  MARGIN,
  roomForCloseUp,
  roomForSpread,
  roomForSuspects,
  rowPlaces,
  rowsInSight,
  secretPlaces,
  unusedRows,
} from './places';
import { paintRivalAtFoot, roomForRival } from './rival';
import { paintFinishingFlag, paintFinishingLine } from './target';
import type { Timeline } from './timeline';
import { paintEmptyRow, paintNumber } from './tray';
import { paintOffer, paintSpread, ROWS_UNDER_OFFER } from './unused-rows';

function paintTries(sheet: Sheet, view: BoardView, area: Rect): void {
  const { isLastTry } = view;
  if (isLastTry) sheet.fill(area, 'alarm');
  (isLastTry ? say.board.beside.lastGuess : view.counter).forEach((words, line) => {
    sheet.writeCentred(words, lineAt(area, line * CELL_HEIGHT), isLastTry ? 'onAlarm' : 'good');
  });
}

const lockCover = kept((lock: LockId, cellWidth: number): Sprite =>
  centredIn(
    { width: scaledDrawing('cover', cellWidth, 1).width, height: 2 * CELL_HEIGHT },
    scaledDrawing(LOCK_LOOKS[lock].emblem, cellWidth, 1),
  ),
);

/** Under a lock, the covers bear its picture. Two locks take turns. */
function coverOf(sheet: Sheet, { rules: { locks } }: BoardView, slot: number): Art {
  const lock = locks[slot % locks.length];
  return lock
    ? [{ sprite: lockCover(lock, sheet.skin.cellWidth), paint: sheet.paintOf('accent') }]
    : [{ sprite: sheet.trueToShape('cover'), paint: sheet.paintOf('cover') }];
}

function paintSecret(sheet: Sheet, view: BoardView, timeline: Timeline, moment: Moment): void {
  const places = secretPlaces(sheet, view);
  if (view.entry?.purpose === 'secret') {
    paintEntry(sheet, view, places, moment);
    return;
  }
  if (view.telling) {
    paintCodeSoFar(sheet, view, places);
    return;
  }
  const liftOf = view.hasCovers ? timeline.liftOf : (): number => 1;
  for (const slot of range(view.rules.pegs)) {
    const cover = coverOf(sheet, view, slot);
    const area = places.slot(slot);
    const uncovered = view.uncovered[slot];
    const symbol = uncovered ?? view.secret?.[slot];
    const lift = uncovered ? 1 : symbol ? liftOf(slot) : 0;
    // The piece shows only once its cover has left the cells, which cannot hold both.
    if (symbol && lift === 1) placePiece(sheet, symbol, area);
    else sheet.place(raised(cover, Math.round(lift * area.height)), area, 'drawing', 'cover');
  }
  const isUncovered = view.secret !== null && liftOf(0) > 0;
  if (isUncovered) sheet.write(say.board.beside.code, places.marks, 'accent');
  else if (!view.isOnShow) paintTries(sheet, view, places.well);
}

function paintLedge(sheet: Sheet, view: BoardView): void {
  const whole = ledge(sheet, view);
  const { gauge } = view;
  if (!gauge) {
    sheet.fill(whole, 'cover');
    return;
  }
  const width = Math.ceil((whole.width * gauge.left) / gauge.whole);
  const ink = view.safe?.isAlarmed ? 'alert' : 'good';
  sheet.frame({ ...whole, y: whole.y - 1, height: 6 }, ink);
  sheet.fill({ ...whole, width }, ink);
}

const isFibKnown = ({ review }: BoardView, { hasEnded }: Timeline): boolean =>
  hasEnded || review !== null;

function paintScoredRow(
  sheet: Sheet,
  view: BoardView,
  index: number,
  row: Row,
  timeline: Timeline,
): void {
  const places = rowPlaces(sheet, view, index);
  const { pieces, marks: litMarks } = view.lights;
  const isLit = (slot: number): boolean =>
    pieces.some((piece) => piece.row === index && piece.slot === slot);
  row.guess.forEach((symbol, slot) => placePiece(sheet, symbol, places.slot(slot), isLit(slot)));
  const areMarksLit = litMarks.includes(index);
  // On a lit ground, a solid mark would look hollow.
  if (areMarksLit)
    sheet.frame(
      { ...indented(places.marks, 1 - MARGIN), height: places.marks.height - 1 },
      'accent',
    );
  const { fib, rules } = view;
  const isKnown = isFibKnown(view, timeline);
  if (fib?.exposed?.rowIndex === index && isKnown) {
    paintFib(sheet, row, fib.exposed.truth, places, rules.pegs);
    return;
  }
  const isFlagged = fib?.flagged === index && !isKnown;
  const landed = timeline.marksOn(index);
  // A win is never false, but is not known for one until its last mark has landed.
  const isUnsure = fib !== null && !isKnown && !(isWin(row) && (landed ?? 0) >= rules.pegs);
  const ink = areMarksLit ? 'accent' : isFlagged ? 'alert' : undefined;
  const { colours, skin } = sheet;
  if (!ink) sheet.colours = skin.tray.well(sheet, places.well, index - view.firstRow);
  paintMarks(sheet, landed === null ? {} : row, places, {
    slots: rules.pegs,
    landed: landed ?? 0,
    ink,
    trust: isFlagged ? 'false' : isUnsure && !areMarksLit ? 'unsure' : undefined,
  });
  sheet.colours = colours;
}

const isEntryRow = ({ entry, rows }: BoardView, index: number): boolean =>
  entry !== null && entry.purpose !== 'secret' && index === rows.length;

/** An arrow beside the secret says that there are rows above or below those in sight. */
function paintScrollArrows(sheet: Sheet, view: BoardView): void {
  const { above, below } = view.hasMore;
  if (!above && !below) return;
  const { tab } = secretPlaces(sheet, view);
  const sign = above ? 'up' : 'down';
  const scroll = view.buttons.find(({ button }) => button === 'scroll');
  if (scroll) paintSolidButton(sheet, { ...boardButton(scroll), sign }, tab);
  else sheet.draw(drawing(sign), tab, 'accent');
  if (!scroll && !view.isOnShow) sheet.link(tab, { kind: 'button', button: 'scroll' });
}

export function paintRows(sheet: Sheet, view: BoardView, timeline: Timeline, moment: Moment): void {
  const { skin } = sheet;
  const { rows } = view;
  const { show } = timeline;
  paintSecret(sheet, view, timeline, moment);
  paintScrollArrows(sheet, view);
  if (!view.telling) paintLedge(sheet, view);
  const closeUp = roomForCloseUp(sheet, view);
  if (view.safe && closeUp) paintCloseUp(sheet, view, view.safe, closeUp, timeline, moment);
  const unused = unusedRows(sheet, view);
  const rivalRoom = roomForRival(sheet, view);
  if (view.rival && rivalRoom) paintRivalAtFoot(sheet, view.rival, rivalRoom);
  const sky = sliceOf(unused, unused.y, (closeUp ?? rivalRoom)?.y);
  const hasFireworks = (show?.triumph ?? 0) > 1;
  if (show && hasFireworks)
    for (const spark of skin.fireworks(sky, show)) sheet.stamp(spark, spark);

  const spreadRoom = timeline.hasEnded && !hasFireworks ? roomForSpread(sheet, view) : null;
  if (spreadRoom && view.result?.daily) paintSpread(sheet, view.result.daily, spreadRoom);
  const suspectsRoom = roomForSuspects(sheet, view);
  if (view.offer) paintOffer(sheet, view.offer, unusedRows(sheet, view));

  for (const index of rowsInSight(view).slice(0, view.offer ? -ROWS_UNDER_OFFER : undefined)) {
    const row = rows[index];
    if (!row && (hasFireworks || spreadRoom)) break;
    const places = rowPlaces(sheet, view, index);
    if (bottomOf(places.tab) > ((suspectsRoom ?? closeUp ?? rivalRoom)?.y ?? Infinity)) break;
    const isEntry = isEntryRow(view, index);
    const isExposed = isFibKnown(view, timeline) && view.fib?.exposed?.rowIndex === index;
    const target = view.target?.rowIndex === index ? view.target : null;
    if (target && (row || isEntry)) paintFinishingFlag(sheet, places);
    else paintNumber(sheet, view, places, index, { isEntry, isExposed });
    const canBeFlagged = row && view.fib && !view.isOnShow && !view.result;
    if (view.review?.verdicts[index] || canBeFlagged)
      sheet.link(enclose(places.tab, places.marks), { kind: 'row', index });
    if (row) paintScoredRow(sheet, view, index, row, timeline);
    else if (target && !isEntry) paintFinishingLine(sheet, target, places);
    else if (!isEntry) paintEmptyRow(sheet, view, places, index);
  }
  // Last, since its tags hang over the row beneath.
  if (rowsInSight(view).includes(rows.length) && isEntryRow(view, rows.length))
    paintEntry(sheet, view, rowPlaces(sheet, view, rows.length), moment);
}
