import { digitOf } from '../../../src-shared/engine/code';
import { range } from '../../../src-shared/numbers';
import { marksOf, type Mark } from '../../../src-shared/play/purpose';
import { codeText } from '../../../src-shared/signs';
import type { BoardView, EntryView } from '../../model/board-view';
import type { Intent } from '../../model/intent';
import { MARK_TEXTS, paletteKeyText, pieceText } from '../../model/text';
import type { Moment } from '../display/moment';
import { printLine } from '../display/text-screen';
import {
  AtariDisplay,
  CELL_SIZES,
  LINES,
  textScreenOf,
  type GraphicsMode,
  type Style,
} from './display';
import { MARK_EVERY_MS } from './sounds';
import { textWindow } from './text-window';

const SYMBOLS_COLUMN = 5;
const RESULT_COLUMN = 11;
const MOST_WINDOW_LINES = 10;
const KEY_COLUMN = 18;

const MARK_COLOURS: Record<Mark, Style> = { exact: 'green', near: 'pink', none: 'gold' };

function printRows(display: AtariDisplay, view: BoardView, moment: Moment): void {
  view.rows.forEach((score, index) => {
    const marks = marksOf(score);
    const isLatest = index === view.rows.length - 1;
    const shown = isLatest ? moment.sinceMove.steps(0, MARK_EVERY_MS, marks.length) : Infinity;
    display.print(index + 1, SYMBOLS_COLUMN, codeText(score.guess), 'gold');
    display.print(index + 1, RESULT_COLUMN, '.'.repeat(view.rules.pegs), 'gold');
    marks.slice(0, shown).forEach((mark, place) => {
      display.print(index + 1, RESULT_COLUMN + place, MARK_TEXTS[mark], MARK_COLOURS[mark]);
    });
  });
}

/** In the large text modes inverse video only changes a letter's colour, so a sprite marks the cursor too. */
function printEntry(display: AtariDisplay, row: number, { slots, cursor }: EntryView): void {
  slots.forEach((piece, slot) => {
    const style = slot === cursor ? 'blue' : 'gold';
    const intent: Intent = { kind: 'slot', slot };
    display.print(row, SYMBOLS_COLUMN + slot, pieceText(piece) || '.', style, intent);
  });
  display.player = { row, column: SYMBOLS_COLUMN + cursor };
}

/** Which digit types what, down the right-hand side. */
function printKey(display: AtariDisplay, view: BoardView, digits: 'blue' | 'green'): void {
  view.palette.forEach((key, index) => {
    const intent: Intent = { kind: 'symbol', symbol: index + 1 };
    display.print(index + 1, KEY_COLUMN, digitOf(index + 1), digits, intent);
    display.print(index + 1, KEY_COLUMN + 1, paletteKeyText(key), 'gold', intent);
  });
}

export function paintBoard(view: BoardView, moment: Moment): AtariDisplay {
  const symbols = view.palette.length;
  const { height } = CELL_SIZES[18];
  const reached = view.rows.length + (view.entry ? 1 : 0);
  // The text window takes the rows that the game has not reached yet.
  const free = (LINES - (1 + Math.max(reached, symbols)) * height) / 8;
  const text = textWindow(view, Math.min(MOST_WINDOW_LINES, free));
  const largeRows = Math.floor((LINES - text.length * 8) / height);
  const textRows = (LINES - largeRows * height) / 8;
  const modes = [
    ...Array<GraphicsMode>(largeRows).fill(18),
    ...Array<GraphicsMode>(textRows).fill(0),
  ];
  const display = new AtariDisplay(modes, moment.highContrast);

  const quiet = moment.highContrast ? 'green' : 'blue';
  display.print(0, 6, 'GOZMIND', 'green');
  for (const row of range(reached)) display.print(row + 1, 0, String(row + 1).padStart(2), quiet);
  printRows(display, view, moment);
  if (view.entry) printEntry(display, reached, view.entry);
  if (view.status === 'playing') printKey(display, view, quiet);
  text.forEach((line, index) => printLine(textScreenOf(display), largeRows + index, line));
  return display;
}
