// Where the parts of the Large board lie: the rows on the left, under the secret, and a panel on the right.
import { range } from '../../../../src-shared/numbers';
import { ROWS_IN_SIGHT, type BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { bottomOf, CELL_HEIGHT, indented, sliceOf } from '../area';
import type { Sheet } from '../sheet';

/** In cells. A piece is two by two. */
const PIECES_COLUMN = 2;
export const MARKS_COLUMNS = 5;
const SECRET_ROW = 1;
const FIRST_ROW = 4;
const LAST_COLUMN = 31;
const ROWS = 24;

/** Words keep this many pixels clear of the border. */
export const MARGIN = 3;

/** In pixels, from one line of the board's words to the next. */
export const LEADING = 9;

export interface RowPlaces {
  /** The cells of its number, and the room for the number itself. */
  readonly tab: Rect;
  readonly number: Rect;
  /** All of its cells but the number's, and those of its marks alone. */
  readonly bed: Rect;
  readonly well: Rect;
  readonly slot: (slot: number) => Rect;
  /** Where its marks go, and each one of them. */
  readonly marks: Rect;
  readonly mark: (place: number) => Rect;
}

const marksColumn = ({ rules }: BoardView): number => PIECES_COLUMN + 2 * rules.pegs;

const dividerColumn = (view: BoardView): number => marksColumn(view) + MARKS_COLUMNS;

export type MarkPlaces = Pick<RowPlaces, 'marks' | 'mark'>;

export function markPlacesIn(marks: Rect, slots: number): MarkPlaces {
  const pitch = Math.floor(marks.width / Math.max(4, slots));
  return { marks, mark: (place) => ({ ...marks, x: marks.x + place * pitch, width: pitch }) };
}

function placesOn(sheet: Sheet, view: BoardView, row: number): RowPlaces {
  const number = sheet.cells(0, row, PIECES_COLUMN, 2);
  const well = sheet.cells(marksColumn(view), row, MARKS_COLUMNS, 2);
  const marks = indented(well, MARGIN);
  return {
    tab: number,
    number: { ...number, x: MARGIN, width: number.width - MARGIN - 2 },
    bed: sheet.cells(PIECES_COLUMN, row, dividerColumn(view) - PIECES_COLUMN, 2),
    well,
    slot: (slot) => sheet.cells(PIECES_COLUMN + 2 * slot, row, 2, 2),
    ...markPlacesIn(marks, view.rules.pegs),
  };
}

export const secretPlaces = (sheet: Sheet, view: BoardView): RowPlaces =>
  placesOn(sheet, view, SECRET_ROW);

export const rowPlaces = (sheet: Sheet, view: BoardView, index: number): RowPlaces =>
  placesOn(sheet, view, FIRST_ROW + 2 * (index - view.firstRow));

export const rowsInSight = ({ firstRow, rowCount }: BoardView): number[] =>
  range(Math.min(ROWS_IN_SIGHT, rowCount - firstRow)).map((offset) => firstRow + offset);

/** The part of the board under the scored rows. */
export function unusedRows(sheet: Sheet, view: BoardView): Rect {
  const used = Math.min(ROWS_IN_SIGHT, view.rows.length - view.firstRow);
  const rows = Math.max(0, 2 * (ROWS_IN_SIGHT - used) - 1);
  return sheet.cells(1, FIRST_ROW + 2 * used, dividerColumn(view) - 1, rows);
}

/** Where a daily's result has its chart, unless the game left too few rows unused. */
export function roomForSpread(sheet: Sheet, view: BoardView): Rect | null {
  const LEAST_ROWS = 6;
  const MOST_ROWS = 10;
  const unused = unusedRows(sheet, view);
  const height = Math.min(unused.height - CELL_HEIGHT, MOST_ROWS * CELL_HEIGHT);
  return view.result?.daily && height >= LEAST_ROWS * CELL_HEIGHT
    ? sliceOf(unused, bottomOf(unused) - height)
    : null;
}

export const LEAST_SUSPECTS_HEIGHT = 7 * CELL_HEIGHT;

/** Under the row that is being built, until too few rows are left unused. */
export function roomForSuspects(sheet: Sheet, view: BoardView): Rect | null {
  const used = view.rows.length + Number(view.entry !== null) - view.firstRow;
  const top = FIRST_ROW + 2 * used;
  const area = sheet.cells(1, top, dividerColumn(view) - 1, ROWS - 1 - top);
  return view.suspects && area.height >= LEAST_SUSPECTS_HEIGHT ? area : null;
}

/** At the foot of a run's board, until the rows come down to it. Whatever else can stand there comes first. */
export function roomForCloseUp(sheet: Sheet, view: BoardView): Rect | null {
  const CLOSE_UP_ROWS = 8;
  const top = ROWS - CLOSE_UP_ROWS;
  const used = view.rows.length + Number(view.entry !== null) - view.firstRow;
  const isFree = view.safe && !view.suspects && !view.task && !view.offer && !view.isOnShow;
  return isFree && FIRST_ROW + 2 * used <= top
    ? sheet.cells(0, top, dividerColumn(view), CLOSE_UP_ROWS)
    : null;
}

/** A short board, such as a puzzle's, leaves room for some words under its rows. */
export const isShort = ({ rowCount }: BoardView): boolean => rowCount <= ROWS_IN_SIGHT - 3;

/** Whether the rules have room for whole pieces, two cells high. Otherwise symbols are one cell. */
export function isRoomy({ rules, rowCount, safe }: BoardView): boolean {
  return !safe && rules.pegs <= 4 && rules.symbols <= 6 && rowCount <= ROWS_IN_SIGHT;
}

export function underRows(sheet: Sheet, view: BoardView): Rect {
  const top = FIRST_ROW + 2 * view.rowCount + 1;
  const area = sheet.cells(1, top, dividerColumn(view) - 1, ROWS - top);
  return { ...area, height: area.height - MARGIN };
}

/** The ledge that the secret stands on. */
export function ledge(sheet: Sheet, view: BoardView): Rect {
  const row = sheet.cells(0, FIRST_ROW - 1, dividerColumn(view), 1);
  return { ...row, y: row.y + 2, height: 4 };
}

export function panelOf(sheet: Sheet, view: BoardView): Rect {
  const first = dividerColumn(view) + 1;
  const panel = sheet.cells(first, 0, LAST_COLUMN - first, ROWS);
  return { ...panel, height: panel.height - MARGIN };
}
