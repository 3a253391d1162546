// The rules, in the notes' place: what to do, what there is to set, and what the marks mean.
import { digitOf, symbolsOf } from '../../../../src-shared/engine/code';
import { sum } from '../../../../src-shared/numbers';
import { symbolOfMark } from '../../../../src-shared/play/purpose';
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import { SIGN_TEXTS } from '../../../model/text';
import { CELL_HEIGHT, centreOf, inset, rightOf } from '../area';
import { buttonFace } from '../button';
import { Column } from '../column';
import type { Sheet } from '../sheet';
import { isRoomy, needsDigit } from './notes';
import { placeMark, placeSymbol } from './pieces';

const GUIDANCE_ROWS = 8;

function paintPalette(sheet: Sheet, view: BoardView, column: Column): void {
  const { skin } = sheet;
  const size = isRoomy(view) ? 2 : 1;
  const width = size * skin.cellWidth;
  const line = column.take(size * CELL_HEIGHT);
  const digits = needsDigit(skin, 1) ? column.take(CELL_HEIGHT) : null;
  for (const symbol of symbolsOf(view.rules)) {
    const place = { ...line, x: line.x + (symbol - 1) * width, width };
    placeSymbol(sheet, symbol, place);
    if (digits) sheet.writeCentred(digitOf(symbol), { ...digits, x: place.x, width }, 'quiet');
    sheet.link(place, { kind: 'symbol', symbol });
  }
}

/** A lock's rule takes some of the room, and a large board more. */
function legendPlaces(view: BoardView, column: Column, isMarking: boolean): Rect[] {
  const { legend, rules } = view;
  if (isMarking || (isRoomy(view) && rules.locks.length === 0))
    return legend.map(() => inset(column.take(3 * CELL_HEIGHT), 0, 1));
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

/** While the player gives the marks, each entry is a button that adds one. */
function paintLegend(sheet: Sheet, view: BoardView, column: Column, isMarking: boolean): void {
  const { cellWidth } = sheet.skin;
  const ink = isMarking ? 'bright' : 'quiet';
  const entries = legendPlaces(view, column, isMarking);
  for (const [index, { sign, meaning }] of view.legend.entries()) {
    const entry = entries[index] ?? column.rest;
    const leading = entry.height > 2 * CELL_HEIGHT ? column.leading : CELL_HEIGHT;
    const top = centreOf(entry, {
      width: 0,
      height: (meaning.length - 1) * leading + CELL_HEIGHT,
    }).y;
    const picture = { ...entry, width: 2 * cellWidth };
    if (sign === 'exact' || sign === 'near') {
      const intent: Intent = { kind: 'symbol', symbol: symbolOfMark(sign) };
      if (isMarking) buttonFace(sheet, { intent, isSelected: false }, entry, ink);
      placeMark(sheet, sign, picture);
    } else sheet.writeCentred(SIGN_TEXTS[sign], picture, 'bright');
    meaning.forEach((words, line) => {
      const at = { x: entry.x + 2 * cellWidth, y: top + line * leading };
      sheet.write(words, { ...at, width: rightOf(entry) - at.x - 2, height: CELL_HEIGHT }, ink);
    });
  }
}

export function paintRules(sheet: Sheet, view: BoardView, column: Column): void {
  const isMarking = view.palette[0]?.piece.kind === 'mark';
  // A task's own words explain the marks as they come.
  if (view.task) {
    paintPalette(sheet, view, column);
    column.take(CELL_HEIGHT);
    const guidance = column.take(GUIDANCE_ROWS * CELL_HEIGHT);
    new Column(sheet, guidance, column.leading).say(view.goal, 'accent');
    return;
  }
  column.say(view.goal, view.rules.locks.length > 0 ? 'accent' : 'plain');
  if (isMarking || view.rules.locks.length > 0) column.skip(1);
  if (!isMarking) paintPalette(sheet, view, column);
  // The prompts for setting a secret need the room.
  if (view.entry?.purpose === 'secret') return;
  // So do the rules of a boss's two locks, and whoever meets one knows the exact mark.
  const isCrowded = view.safe !== null && view.rules.locks.length > 1 && view.rules.pegs > 4;
  const legend = isCrowded ? view.legend.filter(({ sign }) => sign !== 'exact') : view.legend;
  paintLegend(sheet, { ...view, legend }, column, isMarking);
}
