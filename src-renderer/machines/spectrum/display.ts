import { range } from '../../../src-shared/numbers';
import type { Framebuffer, Glyph, Raster, Rect, Rgb, Size } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import { BLANK } from '../display/font';
import {
  drawScan,
  type Hotspot,
  type Picture,
  type Scan,
  type ScannedCell,
} from '../display/picture';

export const COLUMNS = 32;
export const ROWS = 24;
const RASTER: Raster = {
  width: 320,
  height: 240,
  paper: { x: 32, y: 24, width: 256, height: 192 },
};

/** With only enough border to show its colour. */
export const CROPPED_RASTER: Raster = {
  width: 280,
  height: 210,
  paper: { x: 12, y: 9, width: 256, height: 192 },
  isCropped: true,
};
export const CELL_SIZE: Size = { width: 8, height: 8 };
const LINES = range(RASTER.height);

export const [BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** A cell's colours: one ink and one paper, which share BRIGHT and FLASH. */
export interface Attributes {
  readonly ink: number;
  readonly paper: number;
  readonly bright?: boolean;
  readonly flash?: boolean;
}

export interface SpectrumCell extends Attributes {
  readonly glyph: Glyph;
}

export function brightOnBlack(glyph: Glyph, ink: number): SpectrumCell {
  return { glyph, ink, paper: BLACK, bright: true };
}

/** A colour's three bits are green, red and blue. */
export function rgbOf(colour: number, bright = false): Rgb {
  const channels = ((colour & 2) << 15) | ((colour & 4) << 6) | (colour & 1);
  return channels * (bright ? 0xff : 0xd7);
}

function areaOf(row: number, column: number, length: number): Rect {
  const { x, y } = RASTER.paper;
  const { width, height } = CELL_SIZE;
  return { x: x + column * width, y: y + row * height, width: length * width, height };
}

export class SpectrumDisplay implements Picture {
  readonly raster = RASTER;
  readonly hotspots: Hotspot[] = [];
  /** The border's colour on each line of the picture. It is never bright. */
  border: (line: number) => number;
  /** Whether cells with FLASH have their ink and paper swapped at the moment. */
  flashSwapped = false;
  readonly cells: SpectrumCell[][];

  constructor(border: number, paper: number) {
    this.border = () => border;
    const blank = { glyph: BLANK, ink: WHITE - paper, paper, bright: false, flash: false };
    this.cells = range(ROWS).map(() => Array<SpectrumCell>(COLUMNS).fill(blank));
  }

  put(row: number, column: number, cell: SpectrumCell): void {
    const cells = this.cells[row];
    if (cells?.[column]) cells[column] = cell;
    else console.error(`No cell at row ${row}, column ${column}`);
  }

  /** Makes a run of cells something to click. */
  link(row: number, column: number, length: number, intent: Intent): void {
    this.hotspots.push({ ...areaOf(row, column, length), intent });
  }

  drawOn(target: Framebuffer): void {
    drawScan(target, this.scan());
  }

  scan(): Scan {
    return {
      border: LINES.map((line) => rgbOf(this.border(line))),
      rows: this.cells.map((cells, row) => ({
        top: row * CELL_SIZE.height,
        cellSize: CELL_SIZE,
        cells: cells.map((cell) => this.scanCell(cell)),
      })),
    };
  }

  private scanCell({ glyph, ink, paper, bright, flash }: SpectrumCell): ScannedCell {
    const isSwapped = flash === true && this.flashSwapped;
    return {
      glyph,
      ink: rgbOf(isSwapped ? paper : ink, bright),
      paper: rgbOf(isSwapped ? ink : paper, bright),
    };
  }
}
