/** 0xRRGGBB. */
export type Rgb = number;
/** Eight rows of eight bits, the leftmost pixel in the highest. */
export type Glyph = readonly number[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** A machine's whole picture, and the part of it that lies inside the border. */
export interface Raster extends Size {
  readonly paper: Rect;
  /** Whether its border is cut so thin that the picture must reach the edges of the glass, even in sharp pixels. */
  readonly isCropped?: boolean;
}

/** From `top` up to, but not including, `bottom`. */
export interface Lines {
  readonly top: number;
  readonly bottom: number;
}

export const allLines = ({ height }: Size): Lines => ({ top: 0, bottom: height });

/** The smallest rectangle that holds both. */
export function enclose(a: Rect | undefined, b: Rect): Rect {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const right = Math.max(a.x + a.width, b.x + b.width);
  return { x, y, width: right - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** Changes any closer count as one area, since their glows overlap. */
const LINES_APART = 16;

/** RGBA bytes as one little-endian word. */
const pack = (rgb: Rgb): number =>
  0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | ((rgb >> 16) & 0xff);

export class Framebuffer {
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;
  readonly words: Int32Array;

  constructor(readonly raster: Raster) {
    this.bytes = new Uint8ClampedArray(raster.width * raster.height * 4);
    this.words = new Int32Array(this.bytes.buffer);
  }

  fill({ x, y, width, height }: Rect, colour: Rgb): void {
    const { words, raster } = this;
    const word = pack(colour);
    for (let line = y; line < y + height; line++) {
      const start = line * raster.width + x;
      // A call to fill() costs more than a cell's few pixels do.
      if (width > 16) words.fill(word, start, start + width);
      else for (let at = start; at < start + width; at++) words[at] = word;
    }
  }

  /** Spreads the shades down the area. With a stencil, a byte for each of its pixels, only those that are 1 are inked. */
  shade({ x, y, width, height }: Rect, shades: readonly Rgb[], stencil?: Uint8Array): void {
    const { words, raster } = this;
    for (let line = 0; line < height; line++) {
      const word = pack(shades[Math.floor((line * shades.length) / height)] ?? 0);
      const start = (y + line) * raster.width + x;
      if (!stencil && width > 16 && start >= 0) words.fill(word, start, start + width);
      else {
        for (let along = 0; along < width; along++)
          if (!stencil || stencil[line * width + along]) words[start + along] = word;
      }
    }
  }

  /** Takes these lines from another of the same size. Gives the areas in which they differed, from the top down. */
  copyFrom(other: Framebuffer, { top, bottom }: Lines): Rect[] {
    const { width } = this.raster;
    const ours = this.words;
    const theirs = other.words;
    const changed: Rect[] = [];
    for (let y = top; y < bottom; y++) {
      const start = y * width;
      let first = start;
      let last = start + width - 1;
      while (first <= last && ours[first] === theirs[first]) first++;
      if (first > last) continue;
      while (ours[last] === theirs[last]) last--;
      const above = changed.at(-1);
      const isNear = above !== undefined && y - (above.y + above.height) < LINES_APART;
      const line = { x: first - start, y, width: last + 1 - first, height: 1 };
      changed.push(enclose(isNear ? changed.pop() : undefined, line));
    }
    ours.set(theirs.subarray(top * width, bottom * width), top * width);
    return changed;
  }

  /** Draws the glyph's set pixels, stretched by whole numbers to fill `cell`. */
  stamp(cell: Rect, glyph: Glyph, ink: Rgb): void {
    const { words, raster } = this;
    const word = pack(ink);
    for (let line = 0; line < cell.height; line++) {
      const bits = glyph[((line * 8) / cell.height) | 0] ?? 0;
      const start = (cell.y + line) * raster.width + cell.x;
      for (let x = 0; bits !== 0 && x < cell.width; x++) {
        if (bits & (0x80 >> ((x * 8) / cell.width))) words[start + x] = word;
      }
    }
  }
}

/** A machine's video output at one moment. */
export interface Field {
  readonly pixels: Framebuffer;
  /** The areas that differ from the last field. */
  readonly changed: readonly Rect[];
  /** Milliseconds until the picture will next change by itself. */
  readonly nextChangeIn: number;
}
