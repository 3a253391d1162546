// GRAPHICS 0: forty columns of text in one colour.
import type { TextScreen } from '../display/text-screen';
import { AtariDisplay, CELL_SIZES, LINES, type GraphicsMode } from './display';

const COLUMNS = 40;
const ROWS = LINES / CELL_SIZES[0].height;
export const MARGIN = 2;
export const TEXT_WIDTH = COLUMNS - 2 * MARGIN;

export const textDisplay = (highContrast: boolean): AtariDisplay =>
  new AtariDisplay(Array<GraphicsMode>(ROWS).fill(0), highContrast);

export function textScreenOf(display: AtariDisplay): TextScreen {
  return {
    margin: MARGIN,
    printSpan(row, column, { text, tone, intent }) {
      // With one colour, only inverse video can stand out.
      const standsOut = tone === 'selected' || tone === 'alert';
      display.print(row, column, text, standsOut ? 'inverse' : 'normal', intent);
    },
  };
}
