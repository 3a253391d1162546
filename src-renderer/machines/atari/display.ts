import { sum } from '../../../src-shared/numbers';
import type { Intent } from '../../model/intent';
import { EXACT, NEAR, PLAIN_SIGNS, symbolIn } from '../../model/text';
import {
  enclose,
  type Framebuffer,
  type Raster,
  type Rect,
  type Rgb,
} from '../../model/framebuffer';
import { parseFont } from '../display/font';
import type { Hotspot, Picture } from '../display/picture';
import sheet from './font.txt?raw';

export const font = parseFont(sheet);

/** The original's six, then ours. */
export const SYMBOLS = '!#$%&@?+=/';
const MARKS: Record<string, string> = { ...PLAIN_SIGNS, [EXACT]: '*', [NEAR]: 'O' };

const RASTER: Raster = {
  width: 376,
  height: 240,
  paper: { x: 28, y: 24, width: 320, height: 192 },
};
export const LINES = RASTER.paper.height;

/** A cell's size in each GRAPHICS mode. */
export const CELL_SIZES = {
  0: { width: 8, height: 8 },
  17: { width: 16, height: 8 },
  18: { width: 16, height: 16 },
} as const;
export type GraphicsMode = keyof typeof CELL_SIZES;

/** The large modes have four colour registers. GRAPHICS 0 has its one, and inverse video. */
export type Style = 'gold' | 'green' | 'blue' | 'pink' | 'normal' | 'inverse';

export interface Palette extends Record<Exclude<Style, 'inverse'>, Rgb> {
  readonly window: Rgb;
  readonly player: Rgb;
}
const PALETTE: Palette = {
  gold: 0xff982c,
  green: 0x99f927,
  blue: 0x1c71c6,
  pink: 0xcd3ecf,
  normal: 0x9ad2ff,
  window: 0x0f4790,
  player: 0xe8e8e8,
};
const HIGH_CONTRAST: Palette = {
  ...PALETTE,
  gold: 0xffd060,
  blue: 0x000000,
  pink: 0xffa8ff,
  normal: 0xffffff,
  window: 0x000000,
  player: 0xffffff,
};

export interface Cell {
  readonly character: string;
  readonly style: Style;
}

interface DisplayRow {
  readonly mode: GraphicsMode;
  readonly top: number;
  readonly cells: Cell[];
}

/** A display list: each row has its own mode. */
export class AtariDisplay implements Picture {
  readonly raster = RASTER;
  readonly hotspots: Hotspot[] = [];
  readonly rows: readonly DisplayRow[];
  /** The cell behind which a player-missile block stands, if any. */
  player: { row: number; column: number } | null = null;
  private readonly palette: Palette;

  constructor(modes: readonly GraphicsMode[], highContrast = false) {
    this.palette = highContrast ? HIGH_CONTRAST : PALETTE;
    this.rows = modes.map((mode, index) => ({
      mode,
      top: sum(modes.slice(0, index).map((above) => CELL_SIZES[above].height)),
      cells: Array<Cell>(RASTER.paper.width / CELL_SIZES[mode].width).fill({
        character: ' ',
        style: 'normal',
      }),
    }));
  }

  print(row: number, column: number, text: string, style: Style, intent?: Intent): void {
    Array.from(text).forEach((written, offset) => {
      const cells = this.rows[row]?.cells;
      const character = MARKS[written] ?? SYMBOLS[symbolIn(written) - 1] ?? written;
      if (cells?.[column + offset]) cells[column + offset] = { character, style };
      else console.error(`No room in row ${row} for "${text}"`);
    });
    if (intent) this.hotspots.push({ ...this.rectOf(row, column, text.length), intent });
  }

  render(target: Framebuffer, before?: Picture): Rect | undefined {
    const { palette, rows } = this;
    const old = before instanceof AtariDisplay && before.palette === palette ? before : undefined;
    let drawn: Rect | undefined;
    if (!old) target.fill((drawn = { x: 0, y: 0, ...RASTER }), 0);
    rows.forEach(({ mode, top, cells }, row) => {
      const oldRow = old?.rows[row];
      const oldCells = oldRow?.mode === mode && oldRow.top === top ? oldRow.cells : [];
      cells.forEach(({ character, style }, column) => {
        const paper = this.paperAt(row, column);
        const was = oldCells[column];
        if (
          was?.character === character &&
          was.style === style &&
          old?.paperAt(row, column) === paper
        )
          return;
        const rect = this.rectOf(row, column);
        target.fill(rect, style === 'inverse' ? palette.normal : paper);
        target.stamp(rect, font(character), style === 'inverse' ? paper : palette[style]);
        drawn = enclose(drawn, rect);
      });
    });
    return drawn;
  }

  private paperAt(row: number, column: number): Rgb {
    if (this.player?.row === row && this.player.column === column) return this.palette.player;
    return this.rows[row]?.mode === 0 ? this.palette.window : 0;
  }

  private rectOf(row: number, column: number, length = 1): Rect {
    const { mode = 0, top = 0 } = this.rows[row] ?? {};
    const { width, height } = CELL_SIZES[mode];
    const { x, y } = RASTER.paper;
    return { x: x + column * width, y: y + top, width: width * length, height };
  }
}
