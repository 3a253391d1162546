// Puts text, symbols and marks into the Spectrum's cells.
import { digitOf, symbolsOf } from '../../../src-shared/engine/code';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { range } from '../../../src-shared/numbers';
import { EXACT, NEAR, symbolIn } from '../../../src-shared/signs';
import type { Glyph } from '../../model/framebuffer';
import { composed, PLAIN_SIGNS } from '../../model/text';
import { invert, parseFont } from '../display/font';
import type { Span, TextScreen } from '../display/text-screen';
import {
  BLACK,
  BLUE,
  COLUMNS,
  CYAN,
  GREEN,
  RED,
  SpectrumDisplay,
  WHITE,
  YELLOW,
  type Attributes,
  type SpectrumCell,
} from './display';
import sheet from './font.txt?raw';

export const font = parseFont(sheet);

/** CHR$ 143, and the original's user-defined CHR$ 144. */
const MARK_GLYPHS: Record<string, Glyph> = {
  [EXACT]: Array<number>(8).fill(255),
  [NEAR]: [255, ...Array<number>(6).fill(129), 255],
};

/** Marks that fill a cell run together in text, so this swaps them for smaller ones. */
export const withSmallMarks = (text: string): string =>
  text.replaceAll(EXACT, '■').replaceAll(NEAR, '□');

export const BRIGHT_WHITE: Attributes = { ink: WHITE, paper: BLACK, bright: true };

const TONES: Record<Span['tone'], Attributes> = {
  plain: { ink: WHITE, paper: BLACK },
  quiet: { ink: CYAN, paper: BLACK },
  accent: { ink: YELLOW, paper: BLACK, bright: true },
  good: { ink: GREEN, paper: BLACK, bright: true },
  alert: { ink: BLACK, paper: RED, bright: true },
  selected: { ink: BLACK, paper: CYAN, bright: true },
};
const HIGH_CONTRAST_SELECTED: Attributes = { ink: BLACK, paper: WHITE, bright: true };

/** Symbol n is a tile in INK n, with its digit cut out so that colour is not the only way to tell it. */
function tile(symbol: number): SpectrumCell {
  return {
    glyph: invert(font(digitOf(symbol))),
    ink: symbol,
    // Red is too dark to show a black digit through the tube.
    paper: symbol > RED ? BLACK : WHITE,
  };
}

const SLANT = range(8).map((row) => (2 << row) - 1);
export const TILES = symbolsOf(CLASSIC_RULES).map(tile);

export class Printer implements TextScreen {
  /** Text keeps a cell clear of the border on each side. */
  readonly margin = 1;
  readonly width = COLUMNS - 2 * this.margin;
  readonly display: SpectrumDisplay;

  constructor(private readonly highContrast: boolean) {
    this.display = new SpectrumDisplay(highContrast ? BLACK : BLUE, BLACK);
  }

  print(row: number, column: number, text: string, style: Span['tone'] | Attributes): void {
    const attributes = typeof style === 'string' ? this.attributesOf(style) : style;
    const { ink, paper, bright = false, flash = false } = attributes;
    for (const character of composed(text)) {
      const mark = MARK_GLYPHS[character];
      const cell = mark
        ? { glyph: mark, ...BRIGHT_WHITE }
        : { glyph: font(PLAIN_SIGNS[character] ?? character), ink, paper, bright, flash };
      this.display.put(row, column++, TILES[symbolIn(character) - 1] ?? cell);
    }
  }

  printSpan(row: number, column: number, { text, tone, intent }: Span): void {
    this.print(row, column, withSmallMarks(text), tone);
    if (intent) this.display.link(row, column, composed(text).length, intent);
  }

  /** The top row: a title, and four slanted rainbow stripes. */
  printTitle(title: string): void {
    this.print(0, this.margin, title, BRIGHT_WHITE);
    if (this.highContrast) return;
    const stripes = [BLACK, ...[RED, YELLOW, GREEN, CYAN].flatMap((ink) => [ink, BLACK])];
    stripes.slice(1).forEach((ink, index) => {
      const cell = { glyph: SLANT, ink, paper: stripes[index] ?? BLACK, bright: true };
      this.display.put(0, COLUMNS - stripes.length + index, cell);
    });
  }

  private attributesOf(tone: Span['tone']): Attributes {
    if (!this.highContrast) return TONES[tone];
    return tone === 'selected' || tone === 'alert' ? HIGH_CONTRAST_SELECTED : BRIGHT_WHITE;
  }
}
