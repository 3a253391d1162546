// The left of the board: the secret under its covers, and the rows.
import type { Row } from '../../../../src-shared/engine/score';
import { range } from '../../../../src-shared/numbers';
import { marksOf } from '../../../../src-shared/play/purpose';
import {
  ROWS_IN_SIGHT,
  type Badge,
  type BoardView,
  type ReviewView,
  type RowGradeView,
} from '../../../model/board-view';
import { enclose, type Rect } from '../../../model/framebuffer';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT, indented, lineAt } from '../area';
import { drawing } from '../drawings';
import type { Sheet } from '../sheet';
import type { Art, InkName } from '../skin';
import { paintEntry } from './entry';
import { placeCode, placeMark, placePiece, raised } from './pieces';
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
import type { Timeline } from './timeline';
import { paintOffer, paintSpread, ROWS_UNDER_OFFER } from './unused-rows';

function paintTries(sheet: Sheet, view: BoardView, area: Rect): void {
  const { isLastTry } = view;
  // Its paper must fill whole cells.
  if (isLastTry) sheet.fill(indented(area, -MARGIN), 'alarm');
  (isLastTry ? ['LAST', 'TRY!'] : view.counter).forEach((words, line) => {
    sheet.writeCentred(words, lineAt(area, line * CELL_HEIGHT), isLastTry ? 'onAlarm' : 'good');
  });
}

function paintGradesHeading(sheet: Sheet, { grades }: ReviewView, area: Rect): void {
  if (grades.length === 0) return;
  sheet.writeRight('Codes', lineAt(area, 0), 'quiet');
  sheet.writeRight('left', lineAt(area, CELL_HEIGHT), 'quiet');
}

function paintSecret(sheet: Sheet, view: BoardView, timeline: Timeline, moment: Moment): void {
  const places = secretPlaces(sheet, view);
  if (view.entry?.purpose === 'secret') {
    paintEntry(sheet, view, places, moment);
    return;
  }
  const liftOf = view.hasCovers ? timeline.liftOf : (): number => 1;
  const cover: Art = [{ sprite: sheet.trueToShape('cover'), paint: sheet.paintOf('cover') }];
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
  else if (isOnShow) sheet.write('◂ Code', places.marks, 'accent');
  else paintTries(sheet, view, places.marks);
}

function paintLedge(sheet: Sheet, view: BoardView): void {
  const whole = ledge(sheet, view);
  const { gauge } = view;
  if (!gauge) {
    sheet.fill(whole, 'cover');
    return;
  }
  const width = Math.ceil((whole.width * gauge.left) / gauge.whole);
  sheet.frame({ ...whole, y: whole.y - 1, height: 5 }, 'good');
  sheet.fill({ ...whole, width, height: 3 }, 'good');
}

function paintScoredRow(sheet: Sheet, row: Row, places: RowPlaces, landed: number): void {
  placeCode(sheet, row.guess, places);
  const marks = marksOf(row);
  if (marks.length === 0) sheet.write('none', places.marks, 'quiet');
  marks.slice(0, landed).forEach((mark, place) => placeMark(sheet, mark, places.mark(place)));
}

const BADGES: Record<Badge, { readonly sign: string; readonly ink: InkName }> = {
  won: { sign: 'Won', ink: 'good' },
  perfect: { sign: '✓✓', ink: 'good' },
  excellent: { sign: '✓', ink: 'good' },
  good: { sign: 'ok', ink: 'quiet' },
  fair: { sign: '?', ink: 'accent' },
  costly: { sign: '??', ink: 'alert' },
};

const briefly = (count: number): string =>
  count < 1000 ? String(count) : `${Math.round(count / 1000)}k`;

/** The marks move down, to make room for the grade and the codes that the row left. */
function paintGradedRow(sheet: Sheet, row: Row, grade: RowGradeView, places: RowPlaces): void {
  const { sign, ink } = BADGES[grade.badge];
  const upper = lineAt(places.marks, 0);
  const lower = (place: number): Rect => lineAt(places.mark(place), CELL_HEIGHT);
  const marks = marksOf(row);
  placeCode(sheet, row.guess, places);
  sheet.write(sign, upper, ink);
  if (grade.badge !== 'won') sheet.writeRight(briefly(grade.codesLeft), upper, ink);
  marks.forEach((mark, place) => placeMark(sheet, mark, lower(place)));
  if (marks.length === 0) sheet.draw(drawing('dash'), lower(0), 'quiet');
}

const isEntryRow = ({ entry, rows }: BoardView, index: number): boolean =>
  entry !== null && entry.purpose !== 'secret' && index === rows.length;

/** A row that the coach cites, or is discussing, lights up as a tab. */
function paintNumber(sheet: Sheet, view: BoardView, places: RowPlaces, index: number): void {
  const isSelected = view.review?.selected === index;
  const isLit = isSelected || view.citedRows.includes(index);
  const tab = { ...places.tab, height: places.tab.height - 1 };
  if (isLit) sheet.slab(tab, isSelected ? 'bright' : 'accent');
  const unlit = isEntryRow(view, index) && !view.hint ? 'accent' : 'quiet';
  sheet.writeRight(String(index + 1), places.number, isLit ? 'ground' : unlit);
}

function paintEmptyRow(sheet: Sheet, view: BoardView, places: RowPlaces, index: number): void {
  for (const slot of range(view.rules.pegs))
    sheet.draw(drawing('hole'), places.slot(slot), 'faint');
  const isLast = index === view.rowCount - 1;
  const isLowest = isLast || index === view.firstRow + ROWS_IN_SIGHT - 1;
  if (isLowest && view.status === 'playing' && !view.review)
    sheet.write(isLast ? '◂ last' : `↓ to ${view.rowCount}`, places.marks, 'quiet');
}

/** An arrow beside the secret says that there are rows above or below those in sight. */
function paintScrollArrows(sheet: Sheet, view: BoardView): void {
  const { above, below } = view.hasMore;
  if (!above && !below) return;
  const { number } = secretPlaces(sheet, view);
  sheet.draw(drawing(above ? 'up' : 'down'), number, 'accent');
  if (!view.review) sheet.link(number, { kind: 'button', button: 'scroll' });
}

export function paintRows(sheet: Sheet, view: BoardView, timeline: Timeline, moment: Moment): void {
  const { skin } = sheet;
  const { rows } = view;
  const { show } = timeline;
  paintSecret(sheet, view, timeline, moment);
  paintScrollArrows(sheet, view);
  paintLedge(sheet, view);
  sheet.fill(divider(sheet, view), 'faint');
  if (show?.triumph)
    for (const spark of skin.fireworks(unusedRows(sheet, view), show)) sheet.stamp(spark, spark);

  const spreadRoom = timeline.hasEnded && !show?.triumph ? roomForSpread(sheet, view) : null;
  if (spreadRoom && view.result?.daily) paintSpread(sheet, view.result.daily, spreadRoom);
  if (view.offer) paintOffer(sheet, view.offer, unusedRows(sheet, view));

  for (const index of rowsInSight(view).slice(0, view.offer ? -ROWS_UNDER_OFFER : undefined)) {
    const row = rows[index];
    if (!row && (show?.triumph || spreadRoom)) break;
    const places = rowPlaces(sheet, view, index);
    paintNumber(sheet, view, places, index);
    const grade = view.review?.grades[index];
    const landed = index === rows.length - 1 ? timeline.marks : Infinity;
    if (row && grade) {
      paintGradedRow(sheet, row, grade, places);
      sheet.link(enclose(places.tab, places.marks), { kind: 'row', index });
    } else if (row) paintScoredRow(sheet, row, places, landed);
    else if (isEntryRow(view, index)) paintEntry(sheet, view, places, moment);
    else paintEmptyRow(sheet, view, places, index);
  }
}
