import type { Rect } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import { hasSymbols } from '../../model/text';
import type { Block } from '../../model/view';
import { bottomOf, CELL_HEIGHT, inset, lineAt, nextCellTop, sliceOf } from './area';
import type { Paint } from './art';
import { linesOf } from './lettering';
import { writeWithPieces } from './pieced-words';
import type { Sheet } from './sheet';
import type { Ink } from './skin';

const PADDING = 2;

/** Fills an area from the top down. */
export class Column {
  private y: number;
  private lastPaint: Paint | null = null;

  /** `leading` is the distance in pixels from the top of one line of text to the next. */
  constructor(
    private readonly sheet: Sheet,
    private readonly area: Rect,
    readonly leading: number,
  ) {
    this.y = area.y;
  }

  /** The unused area, starting at the next row of cells. */
  get rest(): Rect {
    return sliceOf(this.area, nextCellTop(this.y));
  }

  /** Takes so many pixels from the top of what is left. */
  take(height: number): Rect {
    const taken = { ...this.rest, height };
    this.y = bottomOf(taken);
    this.lastPaint = null;
    return taken;
  }

  skip(height: number): void {
    this.y += height;
  }

  hasRoomFor(words: string, ink: Ink): boolean {
    return this.placesOf(words, ink).every(([, place]) => bottomOf(place) <= bottomOf(this.area));
  }

  say(words: string, ink: Ink, intent?: Intent): void {
    for (const [line, place] of this.placesOf(words, ink)) {
      if (bottomOf(place) > bottomOf(this.area)) {
        this.sheet.leftOut.push(line);
        continue;
      }
      this.sheet.write(line, place, ink);
      if (intent) this.sheet.link({ ...place, height: this.leading }, intent);
      this.y = bottomOf(place);
      this.lastPaint = this.sheet.paintOf(ink);
    }
  }

  heightOfWarning(words: string): number {
    return this.linesOfWarning(words).length * CELL_HEIGHT;
  }

  /** Writes on a band of the alarm colour. */
  warn(words: string): void {
    for (const line of this.linesOfWarning(words)) {
      if (this.rest.height < CELL_HEIGHT) {
        this.sheet.leftOut.push(line);
        continue;
      }
      const place = this.take(CELL_HEIGHT);
      this.sheet.fill(place, 'alarm');
      this.sheet.write(line, inset(place, PADDING, 0), 'onAlarm');
    }
  }

  private linesOfWarning(words: string): readonly string[] {
    return words ? linesOf(this.sheet.skin, words, this.area.width - 2 * PADDING) : [];
  }

  /** A line starts on a row of cells if it changes colour or holds symbols, to avoid colour clash on the Spectrum. */
  private placesOf(words: string, ink: Ink): [string, Rect][] {
    if (!words) return [];
    const isOnCells = hasSymbols(words);
    const leading = isOnCells ? CELL_HEIGHT : this.leading;
    const follows = !isOnCells && this.sheet.paintOf(ink) === this.lastPaint;
    const top = follows ? this.y + leading - CELL_HEIGHT : nextCellTop(this.y);
    return linesOf(this.sheet.skin, words, this.area.width).map((line, index) => [
      line,
      { ...this.area, y: top + index * leading, height: CELL_HEIGHT },
    ]);
  }
}

export type BlockPainter<Kind extends Block['kind']> = (
  sheet: Sheet,
  column: Column,
  block: Block & { kind: Kind },
) => void;

/** In cells: a symbol's side, and the rows from one line of codes to the next. The first that fits is used. */
const CODE_SETTINGS = [
  { side: 2, rows: 3 },
  { side: 2, rows: 2 },
  { side: 1, rows: 2 },
] as const;

/** Codes side by side, as whole pieces where there is room. */
export function paintCodes(sheet: Sheet, column: Column, codes: readonly string[]): void {
  const { cellWidth } = sheet.skin;
  const { rest } = column;
  const pegs = codes[0]?.length ?? 0;
  const layouts = CODE_SETTINGS.map(({ side, rows }) => {
    const pitch = (side * pegs + 1) * cellWidth;
    const across = Math.floor((rest.width + cellWidth) / pitch);
    const height = ((Math.ceil(codes.length / across) - 1) * rows + side) * CELL_HEIGHT;
    return { side, rows, pitch, across, height };
  });
  const chosen = layouts.find(({ height }) => height <= rest.height) ?? layouts.at(-1);
  if (!chosen) return;
  const { side, rows, pitch, across, height } = chosen;
  const all = column.take(height);
  const spare = all.width + cellWidth - Math.min(across, codes.length) * pitch;
  const left = all.x + Math.floor(spare / cellWidth / 2) * cellWidth;
  codes.forEach((code, index) => {
    const line = lineAt(all, Math.floor(index / across) * rows * CELL_HEIGHT, side);
    const place = { ...line, x: left + (index % across) * pitch, width: pitch };
    if (side === 2) writeWithPieces(sheet, code, place, 'plain');
    else sheet.write(code, place, 'plain');
  });
}
