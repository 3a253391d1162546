// What a row shows beside its guess.
import { markCount, type Marks } from '../../../../src-shared/engine/score';
import { range } from '../../../../src-shared/numbers';
import { marksOf } from '../../../../src-shared/play/purpose';
import { say } from '../../../model/say';
import { bottomOf, CELL_HEIGHT, indented, lineAt } from '../area';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { placeMark } from './pieces';
import type { MarkPlaces } from './places';

export interface MarksLook {
  readonly slots: number;
  /** How many have landed so far. */
  readonly landed?: number;
  /** For all of them, in place of their own. */
  readonly ink?: Ink;
  /** Whether they may be false, or are taken to be. */
  readonly trust?: 'unsure' | 'false';
}

/** On the Spectrum, whatever shares a cell with a mark must have its ink. */
const inkBeside = ({ skin }: Sheet, { ink }: MarksLook): Ink =>
  ink ?? skin.mark('exact', CELL_HEIGHT).paint;

function paintWave(sheet: Sheet, { marks }: MarkPlaces, ink: Ink): void {
  for (const step of range((marks.width - 2) >> 1))
    sheet.fill(
      { x: marks.x + 2 * step, y: bottomOf(marks) - 3 + (step % 2), width: 2, height: 1 },
      ink,
    );
}

function paintWaiting(sheet: Sheet, { marks }: MarkPlaces, ink: Ink): void {
  const glass = sheet.trueToShape('small-hourglass');
  sheet.draw(glass, { ...marks, width: glass.width }, ink);
  sheet.write(say.board.beside.waiting, indented(marks, glass.width + 3), ink);
}

export function paintMarks(sheet: Sheet, shown: Marks, places: MarkPlaces, look: MarksLook): void {
  const { slots, landed = Infinity, ink, trust } = look;
  const count = markCount(shown);
  const isBlank = count === 0 && shown.near !== undefined;
  const otherInk = isBlank ? (ink ?? 'quiet') : inkBeside(sheet, look);
  if (shown.exact === undefined) {
    paintWaiting(sheet, places, ink ?? 'accent');
    return;
  }
  const { noMarks } = say.board.beside;
  if (isBlank) sheet.write(noMarks, places.marks, otherInk);
  marksOf(shown)
    .slice(0, landed)
    .forEach((mark, place) => placeMark(sheet, mark, places.mark(place), ink));
  if (trust === 'unsure') paintWave(sheet, places, otherInk);
  if (trust === 'false') {
    // A line through a word would make it unreadable, so there it only follows.
    const line = indented(places.marks, isBlank ? widthOf(sheet.skin, noMarks) + 2 : 0);
    sheet.fill(
      { ...line, y: line.y + (line.height >> 1) - 1, width: line.width - 2, height: 1 },
      otherInk,
    );
  }
  // Sooner, these would tell that no more marks are coming.
  if (landed <= count) return;
  if (shown.order && count === 0) sheet.writeCentred('-', places.mark(0), otherInk);
  if (shown.order)
    sheet.draw(sheet.trueToShape(shown.order), places.mark(Math.max(3, slots - 1)), otherInk);
  else if (shown.near === undefined)
    for (const place of range(slots).slice(count))
      sheet.writeCentred('-', places.mark(place), otherInk);
}

/** The false marks, struck through, over the true ones. */
export function paintFib(
  sheet: Sheet,
  told: Marks,
  truth: Marks,
  places: MarkPlaces,
  slots: number,
): void {
  const onLine = (line: number): MarkPlaces => ({
    marks: lineAt(places.marks, line * CELL_HEIGHT),
    mark: (place) => lineAt(places.mark(place), line * CELL_HEIGHT),
  });
  paintMarks(sheet, told, onLine(0), { slots, ink: 'alert', trust: 'false' });
  paintMarks(sheet, truth, onLine(1), { slots, ink: 'good' });
}
