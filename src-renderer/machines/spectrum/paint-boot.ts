import { useMemoize } from '@vueuse/core';
import { range, wrap } from '../../../src-shared/numbers';
import { codeText, EXACT, NEAR } from '../../../src-shared/signs';
import { say } from '../../model/say';
import type { Moment } from '../display/moment';
import {
  BLACK,
  BLUE,
  brightOnBlack,
  COLUMNS,
  CYAN,
  GREEN,
  RED,
  ROWS,
  SpectrumDisplay,
  WHITE,
  YELLOW,
  type SpectrumCell,
} from './display';
import { font, Printer } from './print';
import { BOOT } from './tape';

/** Real stripes flicker 50 times a second. These drift a line at a time, too slowly to flash. */
const DRIFT_MS = 70;
/** A pilot pulse lasts about ten lines; data pulses about four and eight. */
const PILOT_BANDS = [10, 10];
const DATA_BANDS = [4, 4, 8, 8, 4, 4, 4, 4, 8, 8, 8, 8, 4, 4];
/** Video memory holds three thirds of eight pixel rows each, then the colours. */
const LOAD_STEPS = 3 * 8 + 3;

function printAt(display: SpectrumDisplay, row: number, text: string): void {
  Array.from(text).forEach((character, column) =>
    display.put(row, column, { glyph: font(character), ink: BLACK, paper: WHITE }),
  );
}

function memoryTest(calm: boolean): SpectrumDisplay {
  const display = new SpectrumDisplay(WHITE, BLACK);
  // The test leaves the value 2 in every byte: one red pixel a cell, on black.
  const cell = { glyph: Array<number>(8).fill(2), ink: RED, paper: BLACK };
  if (!calm) for (const cells of display.cells) cells.fill(cell);
  return display;
}

function stripes(bands: number[], colours: number[], drift: number): (line: number) => number {
  const lines = bands.flatMap((height, band) => Array<number>(height).fill(colours[band % 2] ?? 0));
  return (line) => lines[wrap(line - drift, lines.length)] ?? BLACK;
}

const ZOOM = 4;

/** Prints each letter ZOOM cells square, in a colour for each row of cells. */
function printLarge(out: Printer, row: number, text: string, inks: number[]): void {
  const left = (COLUMNS - text.length * ZOOM) / 2;
  const isSet = (x: number, y: number): boolean => {
    const bits = font(text.charAt(Math.floor(x / ZOOM / 8)))[Math.floor(y / ZOOM)] ?? 0;
    return ((bits | (bits >> 1)) & (0x80 >> (Math.floor(x / ZOOM) % 8))) !== 0;
  };
  const byteAt = (x: number, y: number): number =>
    range(8).reduce((bits, bit) => bits * 2 + Number(isSet(x + bit, y)), 0);
  for (const down of range(ZOOM)) {
    for (const across of range(text.length * ZOOM)) {
      const glyph = range(8).map((line) => byteAt(across * 8, down * 8 + line));
      out.display.put(row + down, left + across, brightOnBlack(glyph, inks[down] ?? WHITE));
    }
  }
}

function drawLoadingPicture(motto: string): SpectrumCell[][] {
  const out = new Printer(false);
  const weave = range(8).map((line) => (line % 2 ? 0xaa : 0x55));
  for (const column of range(COLUMNS)) {
    const cell = brightOnBlack(weave, RED + (Math.floor(column / 2) % 6));
    out.display.put(0, column, cell);
    out.display.put(ROWS - 1, column, cell);
  }
  printLarge(out, 3, 'CODE', [WHITE, YELLOW, YELLOW, RED]);
  printLarge(out, 8, 'BREAKER', [WHITE, CYAN, CYAN, GREEN]);
  // No row has the red tile, whose digit is faint.
  out.print(14, 10, `${codeText([1, 1, 3, 3])}  ${NEAR}`, 'plain');
  out.print(16, 10, `${codeText([3, 4, 5, 1])}  ${EXACT} ${NEAR} ${NEAR}`, 'plain');
  out.print(18, 10, `${codeText([6, 4, 1, 5])}  ${Array(4).fill(EXACT).join(' ')}`, 'plain');
  out.print(21, (COLUMNS - motto.length) >> 1, motto, 'accent');
  return out.display.cells;
}

/** Drawn when first asked for: most launches show no boot. */
const loadingPicture = useMemoize(drawLoadingPicture);

/** Each third arrives interleaved: the top line of all its cells, then the second, and so on. */
function loadPicture(display: SpectrumDisplay, step: number): void {
  const picture = loadingPicture(say.board.boot.motto);
  for (const row of range(ROWS)) {
    const third = Math.floor(row / 8);
    for (const column of range(COLUMNS)) {
      const [cell, old] = [picture[row]?.[column], display.cells[row]?.[column]];
      if (!cell || !old) continue;
      const glyph = cell.glyph.map((bits, line) =>
        third * 8 + line < step ? bits : (old.glyph[line] ?? 0),
      );
      display.put(row, column, { ...(3 * 8 + third < step ? cell : old), glyph });
    }
  }
}

export function paintBoot({ sincePower: time, calm }: Moment): SpectrumDisplay {
  if (!time.past(BOOT.greeting)) return memoryTest(calm);
  const display = new SpectrumDisplay(WHITE, WHITE);
  if (!time.past(BOOT.pilot)) {
    printAt(display, ROWS - 1, time.past(BOOT.command) ? 'LOAD ""' : say.board.boot.greeting);
    return display;
  }

  if (time.past(BOOT.secondPilot)) printAt(display, 1, 'Program: codebreak');
  const isData = time.past(BOOT.data);
  if (isData) {
    loadPicture(display, time.steps(BOOT.data, (BOOT.loaded - BOOT.data) / LOAD_STEPS, LOAD_STEPS));
  }
  if (time.past(BOOT.loaded)) {
    display.border = () => BLUE;
  } else if (!calm) {
    const drift = time.steps(BOOT.pilot, DRIFT_MS, Infinity);
    display.border = isData
      ? stripes(DATA_BANDS, [BLUE, YELLOW], drift)
      : stripes(PILOT_BANDS, [RED, CYAN], drift);
  }
  return display;
}
