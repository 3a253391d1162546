import { digitOf } from '../../../src-shared/engine/code';
import { range } from '../../../src-shared/numbers';
import type { Intent } from '../../model/intent';
import { codeText, EXACT, marksOf, NEAR, wrapText } from '../../model/text';
import type { BoardView, Entry } from '../../model/view';
import type { Moment } from '../display/moment';
import { choiceLine, type Line, type Span } from '../display/page-layout';
import { printLine } from '../display/text-screen';
import { AtariDisplay, CELL_SIZES, LINES, type GraphicsMode, type Style } from './display';
import { MARK_EVERY_MS } from './sounds';
import { TEXT_WIDTH, textScreenOf } from './text-mode';

const RESULT_COLUMN = 11;
const MOST_ROWS_IN_GRAPHICS_18 = 10;
const MOST_WINDOW_LINES = 10;

const colourOf = (cell: string): Style =>
  cell === EXACT ? 'green' : cell === NEAR ? 'pink' : 'gold';

/** Symbols end two spaces before the result. */
const symbolsColumn = ({ rules }: BoardView): number => RESULT_COLUMN - 2 - rules.pegs;

const lines = (texts: readonly string[], tone: Span['tone'] = 'plain', intent?: Intent): Line[] =>
  texts
    .flatMap((text) => (text ? wrapText(text, TEXT_WIDTH) : []))
    .map((text) => [{ text, tone, intent }]);

/** The text window's parts from top to bottom, each with its claim to a place: 0 is the strongest. */
function windowParts(view: BoardView): [claim: number, lines: Line[]][] {
  const isOver = view.choices.length > 0;
  const warning: [number, Line[]] = [isOver ? 2 : 1, lines([view.warning], 'alert')];
  const heading = view.heading && `${view.heading}. `;
  if (isOver) {
    return [
      warning,
      [4, lines([view.heading])],
      [
        0,
        lines([
          (view.message || view.progress) +
            (view.secret ? ` The code: ${codeText(view.secret)}` : ''),
        ]),
      ],
      [1, [choiceLine(view.choices, view.selected, TEXT_WIDTH)]],
      [3, lines([view.prompts.join(', ')])],
    ];
  }
  return [
    warning,
    [0, lines([view.message], 'alert')],
    [6, lines([view.aside])],
    [3, lines([`${heading}${view.progress}`])],
    [5, lines([view.goal])],
    [4, lines(view.legend)],
    [2, lines(view.prompts.slice(0, 1), 'plain', { kind: 'fire' })],
    [2, lines(view.prompts.slice(1), 'plain', { kind: 'fire' })],
  ];
}

function textWindow(view: BoardView, room: number): Line[] {
  const parts = windowParts(view);
  const kept = new Set<Line[]>();
  for (const [, part] of parts.toSorted(([a], [b]) => a - b)) {
    if (part.length > room) continue;
    kept.add(part);
    room -= part.length;
  }
  return parts.flatMap(([, part]) => (kept.has(part) ? part : []));
}

function printRows(display: AtariDisplay, view: BoardView, moment: Moment): void {
  view.rows.forEach((score, index) => {
    const marks = marksOf(score);
    const isLatest = index === view.rows.length - 1;
    const shown = isLatest ? moment.sinceMove.steps(0, MARK_EVERY_MS, marks.length) : Infinity;
    display.print(index + 1, symbolsColumn(view), codeText(score.guess), 'gold');
    display.print(index + 1, RESULT_COLUMN, '.'.repeat(view.rules.pegs), 'gold');
    marks.slice(0, shown).forEach((mark, place) => {
      display.print(index + 1, RESULT_COLUMN + place, mark, colourOf(mark));
    });
  });
}

/** Inverse is only a colour in the large modes, so a player-missile block marks the slot too. */
function printEntry(
  display: AtariDisplay,
  view: BoardView,
  { cells, cursor, beside }: Entry,
): void {
  const row = view.rows.length + 1;
  const left = beside ? RESULT_COLUMN : symbolsColumn(view);
  if (beside) display.print(row, symbolsColumn(view), codeText(beside), 'gold');
  cells.forEach((cell, slot) => {
    display.print(row, left + slot, cell || '.', slot === cursor ? 'blue' : colourOf(cell), {
      kind: 'slot',
      slot,
    });
  });
  display.player = { row, column: left + cursor };
}

/** Which digit types what, down the right-hand side. */
function printKey(display: AtariDisplay, view: BoardView, digits: 'blue' | 'green'): void {
  Array.from(view.palette).forEach((cell, index) => {
    const intent: Intent = { kind: 'symbol', symbol: index + 1 };
    display.print(index + 1, 18, digitOf(index + 1), digits, intent);
    display.print(index + 1, 19, cell, colourOf(cell), intent);
  });
}

export function paintBoard(view: BoardView, moment: Moment): AtariDisplay {
  const symbols = view.palette.length;
  const mode = view.rowCount <= MOST_ROWS_IN_GRAPHICS_18 && symbols <= 6 ? 18 : 17;
  const { height } = CELL_SIZES[mode];
  const reached = view.rows.length + (view.status === 'playing' ? 1 : 0);
  // The text window takes the rows that the game has not reached yet.
  const free = (LINES - (1 + Math.max(reached, symbols)) * height) / 8;
  const text = textWindow(view, Math.min(MOST_WINDOW_LINES, free));
  const largeRows = Math.floor((LINES - text.length * 8) / height);
  const textRows = (LINES - largeRows * height) / 8;
  const modes = [
    ...Array<GraphicsMode>(largeRows).fill(mode),
    ...Array<GraphicsMode>(textRows).fill(0),
  ];
  const display = new AtariDisplay(modes, moment.highContrast);

  const quiet = moment.highContrast ? 'green' : 'blue';
  display.print(0, 6, 'GOZMIND', 'green');
  for (const row of range(reached)) display.print(row + 1, 0, String(row + 1).padStart(2), quiet);
  printRows(display, view, moment);
  if (view.entry) {
    printEntry(display, view, view.entry);
    printKey(display, view, quiet);
  }
  text.forEach((line, index) => printLine(textScreenOf(display), largeRows + index, line));
  return display;
}
