// The rules, in the notes' place: what to do, what there is to set, and what the marks mean.
import { sum } from '../../../../src-shared/numbers';
import { symbolOfMark } from '../../../../src-shared/play/purpose';
import type { BoardView, LegendEntry } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { hasSymbols, SIGN_TEXTS } from '../../../model/text';
import { CELL_HEIGHT, centreOf, nextCellTop, rightOf } from '../area';
import type { Column } from '../column';
import { linesOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { paintOnCard } from './card';
import { paintParagraphs } from './coaching';
import { needsDigit, paintPalette } from './palette';
import { placeMark } from './pieces';
import { isRoomy, LEADING } from './places';

const GUIDANCE_ROWS = 9;

/** A lock's rule takes some of the room, and a large board more. */
function legendPlaces(view: BoardView, column: Column, isMarking: boolean): Rect[] {
  const { legend, rules } = view;
  if (isMarking || (isRoomy(view) && rules.locks.length === 0))
    return legend.map(() => column.take(3 * CELL_HEIGHT));
  const heights = legend.map(({ meaning }) => meaning.length * CELL_HEIGHT);
  const spare = isRoomy(view) ? CELL_HEIGHT : 0;
  const gap = Math.floor(spare / (legend.length + 1));
  const all = column.take(sum(heights) + spare);
  return heights.map((height, index) => ({
    ...all,
    y: all.y + sum(heights.slice(0, index)) + gap * (index + 1),
    height,
  }));
}

function paintEntry(sheet: Sheet, { sign, meaning }: LegendEntry, entry: Rect, ink: Ink): void {
  const picture = { ...entry, width: 2 * sheet.skin.cellWidth };
  const leading = entry.height > 2 * CELL_HEIGHT ? LEADING : CELL_HEIGHT;
  const top = centreOf(entry, { width: 0, height: (meaning.length - 1) * leading + CELL_HEIGHT }).y;
  if (sign === 'exact' || sign === 'near') placeMark(sheet, sign, picture);
  else sheet.writeCentred(SIGN_TEXTS[sign], picture, 'bright');
  meaning.forEach((words, line) => {
    const at = { x: rightOf(picture), y: top + line * leading };
    sheet.write(words, { ...at, width: rightOf(entry) - at.x - 2, height: CELL_HEIGHT }, ink);
  });
}

/** While the player gives the marks, each entry is a button that adds one. */
function paintLegend(sheet: Sheet, view: BoardView, column: Column, isMarking: boolean): void {
  const { rest } = column;
  const places = legendPlaces(view, column, isMarking);
  view.legend.forEach((entry, index) => {
    const place = places[index] ?? rest;
    const { sign } = entry;
    const isButton = isMarking && (sign === 'exact' || sign === 'near');
    if (isButton) sheet.link(place, { kind: 'symbol', symbol: symbolOfMark(sign) });
    paintEntry(sheet, entry, place, isButton ? sheet.plate(place) : 'quiet');
  });
}

/** On a card, which has margins where there is room for them. */
function paintGoal(sheet: Sheet, view: BoardView, column: Column, hasMargins: boolean): void {
  const { goal, rules } = view;
  const ink = rules.locks.length > 0 ? 'accent' : 'plain';
  const { length } = linesOf(sheet.skin, goal, column.rest.width);
  const isSpaced = hasMargins && !hasSymbols(goal);
  const height = isSpaced ? nextCellTop(length * LEADING + 2) : length * CELL_HEIGHT;
  paintOnCard(sheet, goal, ink, column.take(height));
  if (isSpaced && !needsDigit(sheet.skin, 1) && !view.dial) column.take(CELL_HEIGHT);
}

export function paintRules(sheet: Sheet, view: BoardView, column: Column): void {
  const isMarking = view.palette[0]?.piece.kind === 'mark';
  // A task's own words explain the marks as they come.
  if (view.task) {
    paintPalette(sheet, view, column, isRoomy(view) ? 2 : 1);
    paintParagraphs(sheet, [{ text: view.goal }], column.take(GUIDANCE_ROWS * CELL_HEIGHT));
    column.take(CELL_HEIGHT);
    return;
  }
  const isBoss = view.safe !== null && view.rules.locks.length > 1;
  paintGoal(sheet, view, column, isRoomy(view) || (isBoss && view.rules.pegs <= 4));
  if (!isMarking) paintPalette(sheet, view, column, isRoomy(view) ? 2 : 1);
  // The prompts for setting a secret need the room.
  if (view.entry?.purpose === 'secret') return;
  // So do the rules of a boss's two locks, and whoever meets one knows the exact mark.
  const legend = isBoss ? view.legend.filter(({ sign }) => sign !== 'exact') : view.legend;
  paintLegend(sheet, { ...view, legend }, column, isMarking);
}
