import type { PageView } from '../../model/view';
import { layOutPage, type Line, type Span } from './page-layout';

/** A machine's screen as lines of characters: all that it must supply to have its pages painted. */
export interface TextScreen {
  /** The column in which lines begin, and how many characters they hold. */
  readonly margin: number;
  readonly width: number;
  readonly rows: number;
  /** Fills the top row. */
  printTitle(title: string): void;
  printSpan(row: number, column: number, span: Span): void;
}

/** The title and a blank row lie over a page's body; its note and its prompt lie under it. */
const HEAD_ROWS = 2;
const FOOT_ROWS = 2;

export function printLine(screen: TextScreen, row: number, line: Line): void {
  let column = screen.margin;
  for (const span of line) {
    screen.printSpan(row, column, span);
    column += span.text.length;
  }
}

export function printPage(screen: TextScreen, view: PageView): void {
  const footRow = screen.rows - FOOT_ROWS;
  screen.printTitle(view.title.toUpperCase());
  layOutPage(view, screen.width, footRow - HEAD_ROWS).forEach((line, index) =>
    printLine(screen, HEAD_ROWS + index, line),
  );
  printLine(screen, footRow, [{ text: view.note, tone: 'good' }]);
  printLine(screen, footRow + 1, [{ text: view.prompt, tone: 'quiet' }]);
}
