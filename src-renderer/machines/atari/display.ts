import { sum } from '../../../src-shared/numbers';
import { EXACT, NEAR, symbolIn } from '../../../src-shared/signs';
import type { Framebuffer, Raster, Rect, Rgb } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import { composed, PLAIN_SIGNS } from '../../model/text';
import { parseFont } from '../display/font';
import { drawScan, type Hotspot, type Picture, type Scan } from '../display/picture';
import type { TextScreen } from '../display/text-screen';
import sheet from './font.txt?raw';

export const font = parseFont(sheet);

/** GozMind's six symbols, then four more for larger boards. */
export const SYMBOLS = '!#$%&@?+=/';
const MARKS: Record<string, string> = { ...PLAIN_SIGNS, [EXACT]: '*', [NEAR]: 'O' };

const RASTER: Raster = {
  width: 376,
  height: 240,
  paper: { x: 28, y: 24, width: 320, height: 192 },
};
export const LINES = RASTER.paper.height;
const BLACK_BORDER = Array<Rgb>(RASTER.height).fill(0);

/** A cell's size in each GRAPHICS mode. */
export const CELL_SIZES = {
  0: { width: 8, height: 8 },
  18: { width: 16, height: 16 },
} as const;
export type GraphicsMode = keyof typeof CELL_SIZES;

/** The large modes have four colour registers. GRAPHICS 0 has its one, and inverse video. */
export type Style = 'gold' | 'green' | 'blue' | 'pink' | 'normal' | 'inverse';

interface Palette extends Record<Exclude<Style, 'inverse'>, Rgb> {
  readonly window: Rgb;
  readonly player: Rgb;
}
const PALETTE: Palette = {
  gold: 0xff982c,
  green: 0x99f927,
  // Midway, so that it can be read both on black and on the cursor.
  blue: 0x1f76d2,
  pink: 0xcd3ecf,
  normal: 0x9ad2ff,
  window: 0x0f4790,
  player: 0xffffff,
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

interface AtariCell {
  readonly character: string;
  readonly style: Style;
}

interface DisplayRow {
  readonly mode: GraphicsMode;
  readonly top: number;
  readonly cells: AtariCell[];
}

/** A display list: each row has its own mode. */
export class AtariDisplay implements Picture {
  readonly raster = RASTER;
  readonly hotspots: Hotspot[] = [];
  readonly rows: readonly DisplayRow[];
  /** The cell that has a block behind it as a cursor. The Atari calls such a sprite a player. */
  player: { row: number; column: number } | null = null;
  private readonly palette: Palette;

  constructor(modes: readonly GraphicsMode[], highContrast = false) {
    this.palette = highContrast ? HIGH_CONTRAST : PALETTE;
    this.rows = modes.map((mode, index) => ({
      mode,
      top: sum(modes.slice(0, index).map((above) => CELL_SIZES[above].height)),
      cells: Array<AtariCell>(RASTER.paper.width / CELL_SIZES[mode].width).fill({
        character: ' ',
        style: 'normal',
      }),
    }));
  }

  print(row: number, column: number, text: string, style: Style, intent?: Intent): void {
    const characters = Array.from(composed(text));
    characters.forEach((written, offset) => {
      const cells = this.rows[row]?.cells;
      const character = MARKS[written] ?? SYMBOLS[symbolIn(written) - 1] ?? written;
      if (cells?.[column + offset]) cells[column + offset] = { character, style };
      else console.error(`No room in row ${row} for "${text}"`);
    });
    if (intent) this.hotspots.push({ ...this.areaOf(row, column, characters.length), intent });
  }

  drawOn(target: Framebuffer): void {
    drawScan(target, this.scan());
  }

  scan(): Scan {
    const { palette } = this;
    return {
      border: BLACK_BORDER,
      rows: this.rows.map(({ mode, top, cells }, row) => ({
        top,
        cellSize: CELL_SIZES[mode],
        cells: cells.map(({ character, style }, column) => {
          const glyph = font(character);
          const background = this.backgroundAt(row, column);
          return style === 'inverse'
            ? { glyph, ink: background, paper: palette.normal }
            : { glyph, ink: palette[style], paper: background };
        }),
      })),
    };
  }

  private backgroundAt(row: number, column: number): Rgb {
    if (this.player?.row === row && this.player.column === column) return this.palette.player;
    return this.rows[row]?.mode === 0 ? this.palette.window : 0;
  }

  private areaOf(row: number, column: number, length: number): Rect {
    const { mode = 0, top = 0 } = this.rows[row] ?? {};
    const { width, height } = CELL_SIZES[mode];
    const { x, y } = RASTER.paper;
    return { x: x + column * width, y: y + top, width: width * length, height };
  }
}

/** GRAPHICS 0 is forty columns of text in one colour. */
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
