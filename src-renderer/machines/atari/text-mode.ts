import type { Line } from '../display/page-layout';
import { AtariDisplay, LINES, type GraphicsMode } from './display';

export const MARGIN = 2;
export const TEXT_WIDTH = 40 - 2 * MARGIN;
export const TEXT_ROWS = LINES / 8;

export const textScreen = (highContrast: boolean): AtariDisplay =>
  new AtariDisplay(Array<GraphicsMode>(TEXT_ROWS).fill(0), highContrast);

/** GRAPHICS 0 has one colour, so only inverse video can stand out. */
export function printLine(display: AtariDisplay, row: number, line: Line): void {
  let column = MARGIN;
  for (const { text, tone, intent } of line) {
    const standsOut = tone === 'selected' || tone === 'alert';
    display.print(row, column, text, standsOut ? 'inverse' : 'normal', intent);
    column += text.length;
  }
}
