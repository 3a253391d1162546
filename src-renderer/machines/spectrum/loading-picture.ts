import { useMemoize } from '@vueuse/core';
import { range } from '../../../src-shared/numbers';
import { codeText, EXACT, NEAR } from '../../../src-shared/signs';
import {
  BLACK,
  COLUMNS,
  CYAN,
  GREEN,
  RED,
  ROWS,
  WHITE,
  YELLOW,
  type SpectrumCell,
} from './display';
import { font, Printer } from './print';

const ZOOM = 4;

/** Prints each letter ZOOM cells square, in a colour for each row of cells. */
function printLarge(out: Printer, row: number, text: string, inks: number[]): void {
  const left = (COLUMNS - text.length * ZOOM) / 2;
  const isSet = (x: number, y: number): boolean => {
    const bits = font(text.charAt(Math.floor(x / ZOOM / 8)))[Math.floor(y / ZOOM)] ?? 0;
    return ((bits | (bits >> 1)) & (0x80 >> (Math.floor(x / ZOOM) % 8))) !== 0;
  };
  for (const down of range(ZOOM)) {
    for (const across of range(text.length * ZOOM)) {
      const glyph = range(8).map((line) =>
        range(8).reduce(
          (bits, bit) => bits * 2 + Number(isSet(across * 8 + bit, down * 8 + line)),
          0,
        ),
      );
      out.display.put(row + down, left + across, {
        glyph,
        ink: inks[down] ?? WHITE,
        paper: BLACK,
        bright: true,
      });
    }
  }
}

function draw(): SpectrumCell[][] {
  const out = new Printer(false);
  const weave = range(8).map((line) => (line % 2 ? 0xaa : 0x55));
  for (const column of range(COLUMNS)) {
    const cell = {
      glyph: weave,
      ink: 1 + (Math.floor(column / 2) % 6),
      paper: BLACK,
      bright: true,
    };
    out.display.put(0, column, cell);
    out.display.put(ROWS - 1, column, cell);
  }
  printLarge(out, 3, 'CODE', [WHITE, YELLOW, YELLOW, RED]);
  printLarge(out, 8, 'BREAKER', [WHITE, CYAN, CYAN, GREEN]);
  out.print(14, 10, `${codeText([1, 1, 2, 2])}  ${NEAR}`, 'plain');
  out.print(16, 10, `${codeText([3, 4, 5, 1])}  ${EXACT} ${NEAR} ${NEAR}`, 'plain');
  out.print(18, 10, `${codeText([6, 4, 1, 5])}  ${Array(4).fill(EXACT).join(' ')}`, 'plain');
  out.print(21, 5, 'Ten tries. One code.', 'accent');
  return out.display.cells;
}

/** Drawn when first asked for: most launches show no boot. */
export const loadingPicture = useMemoize(draw);
