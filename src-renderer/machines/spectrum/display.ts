import { range } from '../../../src-shared/numbers';
import type { Intent } from '../../model/intent';
import {
  enclose,
  type Framebuffer,
  type Glyph,
  type Raster,
  type Rect,
  type Rgb,
} from '../../model/framebuffer';
import { BLANK } from '../display/font';
import type { Hotspot, Picture } from '../display/picture';

export const COLUMNS = 32;
export const ROWS = 24;
const RASTER: Raster = {
  width: 320,
  height: 240,
  paper: { x: 32, y: 24, width: 256, height: 192 },
};

const LINES = range(RASTER.height);

export const [BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** All the colour that a cell can have. */
export interface Attributes {
  readonly ink: number;
  readonly paper: number;
  readonly bright?: boolean;
  readonly flash?: boolean;
}

export interface Cell extends Attributes {
  readonly glyph: Glyph;
}

/** A colour's three bits are green, red and blue. */
function rgbOf(colour: number, bright = false): Rgb {
  const channels = ((colour & 2) << 15) | ((colour & 4) << 6) | (colour & 1);
  return channels * (bright ? 0xff : 0xd7);
}

function rectOf(row: number, column: number, width = 1): Rect {
  const { x, y } = RASTER.paper;
  return { x: x + column * 8, y: y + row * 8, width: width * 8, height: 8 };
}

export class SpectrumDisplay implements Picture {
  readonly raster = RASTER;
  readonly hotspots: Hotspot[] = [];
  /** The border's colour on each line of the picture. It is never bright. */
  border: (line: number) => number;
  /** Whether cells with FLASH have their ink and paper swapped at the moment. */
  flashSwapped = false;
  readonly cells: Cell[][];

  constructor(border: number, paper: number) {
    this.border = () => border;
    const blank: Cell = { glyph: BLANK, ink: WHITE - paper, paper, bright: false, flash: false };
    this.cells = range(ROWS).map(() => Array<Cell>(COLUMNS).fill(blank));
  }

  put(row: number, column: number, cell: Cell): void {
    const cells = this.cells[row];
    if (cells?.[column]) cells[column] = cell;
    else console.error(`No cell at row ${row}, column ${column}`);
  }

  link(row: number, column: number, width: number, intent: Intent): void {
    this.hotspots.push({ ...rectOf(row, column, width), intent });
  }

  render(target: Framebuffer, before?: Picture): Rect | undefined {
    const isAlike =
      before instanceof SpectrumDisplay && LINES.every((y) => before.border(y) === this.border(y));
    let drawn: Rect | undefined;
    if (!isAlike) {
      for (const y of LINES)
        target.fill({ x: 0, y, width: RASTER.width, height: 1 }, rgbOf(this.border(y)));
      drawn = { x: 0, y: 0, ...RASTER };
    }
    this.cells.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        const ink = this.colourOf(cell, 'ink');
        const paper = this.colourOf(cell, 'paper');
        const old = isAlike ? before.cells[row]?.[column] : undefined;
        if (
          isAlike &&
          old?.glyph === cell.glyph &&
          before.colourOf(old, 'ink') === ink &&
          before.colourOf(old, 'paper') === paper
        )
          return;
        const rect = rectOf(row, column);
        target.fill(rect, paper);
        target.stamp(rect, cell.glyph, ink);
        drawn = enclose(drawn, rect);
      });
    });
    return drawn;
  }

  private colourOf(cell: Cell, part: 'ink' | 'paper'): Rgb {
    const isSwapped = cell.flash === true && this.flashSwapped;
    return rgbOf((part === 'ink') === isSwapped ? cell.paper : cell.ink, cell.bright);
  }
}
