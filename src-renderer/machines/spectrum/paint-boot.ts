import { range, wrap } from '../../../src-shared/numbers';
import type { Moment } from '../display/moment';
import { BLACK, BLUE, COLUMNS, CYAN, RED, ROWS, SpectrumDisplay, WHITE, YELLOW } from './display';
import { loadingPicture } from './loading-picture';
import { font } from './print';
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

/** Each third arrives interleaved: the top line of all its cells, then the second, and so on. */
function loadPicture(display: SpectrumDisplay, step: number): void {
  const picture = loadingPicture();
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
    printAt(display, ROWS - 1, time.past(BOOT.command) ? 'LOAD ""' : 'Cabinet 48K home computer');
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
