import type { Rect } from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import { hasSymbols } from '../../model/text';
import type { Block } from '../../model/view';
import { bottomOf, CELL_HEIGHT, inset, lineAt, nextCellTop, sliceOf } from './area';
import type { Paint } from './art';
import { linesOf, widest } from './lettering';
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

  /** Writes on a band of the alarm colour. */
  warn(words: string): void {
    const { skin } = this.sheet;
    for (const line of words ? linesOf(skin, words, this.area.width - 2 * PADDING) : []) {
      if (this.rest.height < CELL_HEIGHT) {
        this.sheet.leftOut.push(line);
        continue;
      }
      const place = this.take(CELL_HEIGHT);
      this.sheet.fill(place, 'alarm');
      this.sheet.write(line, inset(place, PADDING, 0), 'onAlarm');
    }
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

/** Codes side by side, with a blank line between one line of them and the next. */
export function paintCodes(sheet: Sheet, column: Column, codes: readonly string[]): void {
  const pitch = widest(sheet.skin, codes) + sheet.skin.cellWidth;
  const across = Math.floor((column.rest.width + sheet.skin.cellWidth) / pitch);
  const all = column.take((2 * Math.ceil(codes.length / across) - 1) * CELL_HEIGHT);
  codes.forEach((code, index) => {
    const line = lineAt(all, Math.floor(index / across) * 2 * CELL_HEIGHT);
    sheet.write(code, { ...line, x: all.x + (index % across) * pitch, width: pitch }, 'plain');
  });
}
