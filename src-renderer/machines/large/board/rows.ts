// The left of the board: the secret under its covers, and the rows.
import type { Row } from '../../../../src-shared/engine/score';
import { range } from '../../../../src-shared/numbers';
import { marksOf } from '../../../../src-shared/play/purpose';
import { ROWS_IN_SIGHT, type BoardView, type RowGradeView } from '../../../model/board-view';
import { enclose, type Rect } from '../../../model/framebuffer';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT } from '../area';
import { drawing, placeDrawing, trueToShape } from '../drawings';
import { write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Art } from '../skin';
import { paintEntry } from './entry';
import { paintGrade, paintGradesHeading } from './grades';
import { paintOffer, ROWS_UNDER_OFFER } from './offer';
import { placeMark, placePiece, raised } from './pieces';
import {
  divider,
  ledge,
  MARGIN,
  roomForSpread,
  rowPlaces,
  rowsInSight,
  secretPlaces,
  unusedRows,
  type RowPlaces,
} from './places';
import { paintSpread } from './spread';
import type { Timeline } from './timeline';

function paintTries(sheet: Sheet, view: BoardView, area: Rect): void {
  const { inks } = sheet.skin;
  const { isLastTry } = view;
  // Its paper must fill whole cells.
  if (isLastTry)
    sheet.fill({ ...area, x: area.x - MARGIN, width: area.width + MARGIN }, inks.alarm);
  (isLastTry ? ['LAST', 'TRY!'] : view.counter).forEach((words, line) => {
    const place = { ...area, y: area.y + line * CELL_HEIGHT, height: CELL_HEIGHT };
    write(sheet, words, place, isLastTry ? inks.onAlarm : inks.good, { align: 'centre' });
  });
}

function paintSecret(sheet: Sheet, view: BoardView, timeline: Timeline, moment: Moment): void {
  const { inks } = sheet.skin;
  const places = secretPlaces(sheet, view);
  if (view.entry?.purpose === 'secret') {
    paintEntry(sheet, view, view.entry, places, moment);
    return;
  }
  const liftOf = view.hasCovers ? timeline.liftOf : (): number => 1;
  const cover: Art = [{ sprite: trueToShape(sheet, 'cover'), paint: inks.cover }];
  for (const slot of range(view.rules.pegs)) {
    const area = places.slot(slot);
    const uncovered = view.uncovered[slot];
    const symbol = uncovered ?? view.secret?.[slot];
    const lift = uncovered ? 1 : symbol ? liftOf(slot) : 0;
    // The piece shows only once its cover has left the cells, which cannot hold both.
    if (symbol && lift === 1) placePiece(sheet, symbol, area);
    else sheet.place(raised(cover, Math.round(lift * area.height)), area, 'drawing', 'cover');
  }
  const isOnShow = view.secret !== null && liftOf(0) > 0;
  if (view.review) paintGradesHeading(sheet, view.review, places.marks);
  else if (isOnShow) write(sheet, '◂ Code', places.marks, inks.accent);
  else paintTries(sheet, view, places.marks);
}

function paintLedge(sheet: Sheet, view: BoardView): void {
  const { inks } = sheet.skin;
  const whole = ledge(sheet, view);
  const { gauge } = view;
  if (!gauge) {
    sheet.fill(whole, inks.cover);
    return;
  }
  const width = Math.ceil((whole.width * gauge.left) / gauge.whole);
  sheet.frame({ ...whole, y: whole.y - 1, height: 5 }, inks.good);
  sheet.fill({ ...whole, width, height: 3 }, inks.good);
}

function paintScoredRow(sheet: Sheet, row: Row, places: RowPlaces, landed: number): void {
  row.guess.forEach((symbol, slot) => placePiece(sheet, symbol, places.slot(slot)));
  const marks = marksOf(row);
  if (marks.length === 0) write(sheet, 'none', places.marks, sheet.skin.inks.quiet);
  marks.slice(0, landed).forEach((mark, place) => placeMark(sheet, mark, places.mark(place)));
}

/** The marks move down, to make room for the grade. */
function paintGradedRow(
  sheet: Sheet,
  row: Row,
  grade: RowGradeView,
  index: number,
  places: RowPlaces,
): void {
  const lower = (area: Rect): Rect => ({ ...area, y: area.y + CELL_HEIGHT, height: CELL_HEIGHT });
  const marks = marksOf(row);
  row.guess.forEach((symbol, slot) => placePiece(sheet, symbol, places.slot(slot)));
  paintGrade(sheet, grade, { ...places.marks, height: CELL_HEIGHT });
  marks.forEach((mark, place) => placeMark(sheet, mark, lower(places.mark(place))));
  if (marks.length === 0)
    placeDrawing(sheet, drawing('dash'), lower(places.mark(0)), sheet.skin.inks.quiet);
  sheet.link(enclose(places.tab, places.marks), { kind: 'row', index });
}

/** A row that the coach cites, or is discussing, lights up as a tab. */
function paintNumber(
  sheet: Sheet,
  view: BoardView,
  index: number,
  places: RowPlaces,
  isEntry: boolean,
): void {
  const { inks, ground } = sheet.skin;
  const isSelected = view.review?.selected === index;
  const isLit = isSelected || view.citedRows.includes(index);
  if (isLit)
    sheet.slab(
      { ...places.tab, height: places.tab.height - 1 },
      isSelected ? inks.bright : inks.accent,
    );
  const unlit = isEntry && !view.hint ? inks.accent : inks.quiet;
  write(sheet, String(index + 1), places.number, isLit ? [ground] : unlit, { align: 'right' });
}

function paintEmptyRow(sheet: Sheet, view: BoardView, places: RowPlaces, index: number): void {
  const { inks } = sheet.skin;
  for (const slot of range(view.rules.pegs))
    placeDrawing(sheet, drawing('hole'), places.slot(slot), inks.faint);
  const isLast = index === view.rowCount - 1;
  const isLowest = isLast || index === view.firstRow + ROWS_IN_SIGHT - 1;
  if (isLowest && view.status === 'playing' && !view.review)
    write(sheet, isLast ? '◂ last' : `↓ to ${view.rowCount}`, places.marks, inks.quiet);
}

/** An arrow beside the secret says that there are rows above or below those in sight. */
function paintScrollArrows(sheet: Sheet, view: BoardView): void {
  const { above, below } = view.hasMore;
  if (!above && !below) return;
  const { number } = secretPlaces(sheet, view);
  placeDrawing(sheet, drawing(above ? 'up' : 'down'), number, sheet.skin.inks.accent);
  if (!view.review) sheet.link(number, { kind: 'button', button: 'scroll' });
}

export function paintRows(sheet: Sheet, view: BoardView, timeline: Timeline, moment: Moment): void {
  const { skin } = sheet;
  const { rows, entry } = view;
  const { show } = timeline;
  paintSecret(sheet, view, timeline, moment);
  paintScrollArrows(sheet, view);
  paintLedge(sheet, view);
  sheet.fill(divider(sheet, view), skin.inks.faint);
  if (show?.triumph)
    for (const spark of skin.fireworks(unusedRows(sheet, view), show)) sheet.stamp(spark, spark);

  const spreadRoom = timeline.hasEnded && !show?.triumph ? roomForSpread(sheet, view) : null;
  if (spreadRoom && view.result?.daily) paintSpread(sheet, view.result.daily, spreadRoom);
  if (view.offer) paintOffer(sheet, view, view.offer);

  for (const index of rowsInSight(view).slice(0, view.offer ? -ROWS_UNDER_OFFER : undefined)) {
    const row = rows[index];
    if (!row && (show?.triumph || spreadRoom)) break;
    const places = rowPlaces(sheet, view, index);
    const isEntry = entry !== null && entry.purpose !== 'secret' && index === rows.length;
    paintNumber(sheet, view, index, places, isEntry);
    const grade = view.review?.grades[index];
    if (row && grade) paintGradedRow(sheet, row, grade, index, places);
    else if (row)
      paintScoredRow(sheet, row, places, index === rows.length - 1 ? timeline.marks : Infinity);
    else if (isEntry) paintEntry(sheet, view, entry, places, moment);
    else paintEmptyRow(sheet, view, places, index);
  }
}
