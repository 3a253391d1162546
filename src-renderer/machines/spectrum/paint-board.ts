import type { Row } from '../../../src-shared/engine/score';
import { range } from '../../../src-shared/numbers';
import { marksOf, type Mark } from '../../../src-shared/play/purpose';
import { codeText } from '../../../src-shared/signs';
import type { BoardView, EntryView } from '../../model/board-view';
import { say } from '../../model/say';
import {
  MARK_TEXTS,
  SIGN_TEXTS,
  paletteKeyText,
  pieceText,
  promptText,
  wrapText,
} from '../../model/text';
import type { Tone } from '../../model/view';
import type { Moment } from '../display/moment';
import { choiceLine, messageLines, printLine, promptLine } from '../display/text-screen';
import {
  BLACK,
  BLUE,
  brightOnBlack,
  ROWS,
  WHITE,
  YELLOW,
  type Attributes,
  type SpectrumDisplay,
} from './display';
import { BRIGHT_WHITE, Printer, withSmallMarks } from './print';
import { MARK_EVERY_MS } from './sounds';

const GUESS_COLUMN = 3;
const MARKS_COLUMN = 9;
const PANEL_COLUMN = 17;
const PANEL_WIDTH = 14;
const LAST_GUESS_ROW = 20;
const FOOT_ROW = 22;
const RULE = brightOnBlack(Array<number>(8).fill(0x18), BLUE);
const CURSOR: Attributes = { ink: BLACK, paper: WHITE, bright: true };
/** FLASH swaps ink and paper every 16 frames. */
const FLASH_MS = 320;

const screenRow = (index: number): number => 2 * (index + 1);

/** The marks stand a cell apart, so that solid ones can be counted. */
function printMarks(out: Printer, row: number, marks: Mark[]): void {
  if (marks.length === 0) out.print(row, MARKS_COLUMN, '-', 'plain');
  marks.forEach((mark, place) =>
    out.print(row, MARKS_COLUMN + 2 * place, MARK_TEXTS[mark], BRIGHT_WHITE),
  );
}

function printScoredRow(
  out: Printer,
  view: BoardView,
  index: number,
  score: Row,
  moment: Moment,
): void {
  const row = screenRow(index);
  const marks = marksOf(score);
  const isLatest = index === view.rows.length - 1;
  const shown = isLatest ? 1 + moment.sinceMove.steps(0, MARK_EVERY_MS, marks.length) : Infinity;
  out.print(row, GUESS_COLUMN, codeText(score.guess), 'plain');
  if (isLatest && view.status === 'won' && shown > marks.length) {
    const flashing = { ink: BLACK, paper: YELLOW, bright: true, flash: !moment.calm };
    out.print(row, MARKS_COLUMN, say.board.beside.cracked, flashing);
  } else {
    printMarks(out, row, marks.slice(0, shown));
  }
}

function printEntry(out: Printer, row: number, { slots, cursor }: EntryView, calm: boolean): void {
  slots.forEach((piece, slot) => {
    const column = GUESS_COLUMN + slot;
    if (piece.kind !== 'empty') out.print(row, column, pieceText(piece), BRIGHT_WHITE);
    else if (slot === cursor) out.print(row, column, '?', { ...CURSOR, flash: !calm });
    else out.print(row, column, '·', BRIGHT_WHITE);
    out.display.link(row, column, 1, { kind: 'slot', slot });
  });
  out.print(row + 1, GUESS_COLUMN + cursor, '▴', BRIGHT_WHITE);
}

function printPanel(out: Printer, view: BoardView): void {
  let row = 2;
  const paragraph = (text: string, tone: Tone, indent = 0): void => {
    for (const line of wrapText(text, PANEL_WIDTH - indent)) {
      out.print(row++, PANEL_COLUMN + indent, line, tone);
    }
    row++;
  };

  // Without this dividing line, the legend's marks could be read as part of a row.
  for (const line of range(LAST_GUESS_ROW - 1)) out.display.put(row + line, PANEL_COLUMN - 1, RULE);
  const rating = view.result?.rating ?? [];
  paragraph(rating.join('\n') || view.goal, 'plain');
  const spacing = 2;
  view.palette.forEach((key, index) => {
    const column = PANEL_COLUMN + index * spacing;
    out.print(row, column, paletteKeyText(key), 'plain');
    out.display.link(row, column, spacing, { kind: 'symbol', symbol: index + 1 });
  });
  row += 2;
  for (const { sign, meaning } of view.legend) {
    out.print(row, PANEL_COLUMN, withSmallMarks(SIGN_TEXTS[sign]), 'plain');
    paragraph(meaning.join('\n'), 'quiet', 2);
  }
  paragraph(view.progress, view.status === 'lost' ? 'alert' : 'good');
  if (view.status !== 'playing')
    paragraph(view.message || view.prompts.map(promptText).join('\n'), 'quiet');
  else if (view.aside) paragraph(view.aside, 'plain');
}

/** Long labels take the margins too. */
function printChoices(out: Printer, { choices, selected }: BoardView): void {
  const margin = choices.join(' ').length > out.width ? 0 : out.margin;
  const screen = { margin, printSpan: out.printSpan.bind(out) };
  printLine(screen, FOOT_ROW + 1, choiceLine(choices, selected, out.width));
}

function printFoot(out: Printer, view: BoardView): void {
  const lines = view.message
    ? messageLines(view, 'accent', out.width)
    : view.prompts.map(promptLine);
  const isRowTaken = view.status === 'playing' && lines.length > ROWS - FOOT_ROW;
  if (view.warning && !isRowTaken) out.print(FOOT_ROW - 1, 0, view.warning, 'alert');
  if (view.status !== 'playing') {
    if (view.secret)
      out.print(
        FOOT_ROW,
        GUESS_COLUMN,
        say.board.wasTheCode({ code: codeText(view.secret) }),
        'accent',
      );
    printChoices(out, view);
    return;
  }
  // A third line takes the row above the foot.
  const top = Math.min(FOOT_ROW, ROWS - lines.length);
  lines.forEach((line, index) => printLine(out, top + index, line));
}

export function paintBoard(view: BoardView, moment: Moment): SpectrumDisplay {
  const out = new Printer(moment.highContrast);
  out.printTitle(view.heading?.toUpperCase() ?? 'CODEBREAKER');
  printPanel(out, view);
  for (const index of range(view.rowCount)) {
    const row = screenRow(index);
    const score = view.rows[index];
    const isActive = view.entry !== null && index === view.rows.length;
    out.print(row, 0, String(index + 1).padStart(2), isActive ? 'accent' : 'quiet');
    if (score) printScoredRow(out, view, index, score, moment);
    else out.print(row, GUESS_COLUMN, '·'.repeat(view.rules.pegs), 'quiet');
  }
  if (view.entry) printEntry(out, screenRow(view.rows.length), view.entry, moment.calm);
  if (view.entry && view.playingSlot !== null)
    out.print(screenRow(view.rows.length), MARKS_COLUMN - 1, say.board.beside.plays, 'quiet');
  printFoot(out, view);

  const { display } = out;
  const stopwatch = view.entry ? moment.sinceInput : moment.sinceMove;
  const flashes = display.cells.some((cells) => cells.some(({ flash }) => flash));
  display.flashSwapped = flashes && stopwatch.blink(FLASH_MS);
  return display;
}
