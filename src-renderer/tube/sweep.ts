// The 2D painter's scaler: enlarges a picture, and adds the curve and the scanlines. The inner
// loops are most of a frame's cost. They use only whole numbers, with positions and shares in
// 256ths, and write constants as literals, since a bundle's named constants are read from memory
// each time.
import { clamp, range, wrap } from '../../src-shared/numbers';
import type { Rect } from '../model/framebuffer';
import { blend } from './canvas';
import { pixelUnder, stretchAt, type Projection } from './geometry';
import { GAMMA, type Look } from './look';
import { detailAt, pixelsPerLineOf, ruledPitchOf } from './painter';

const WHOLE = 256;
/** The curve needs finer steps. A product with one of its terms is shifted down by 14 bits. */
const CURVE_WHOLE = 1 << 14;
/** How much of a pixel's width the tube blurs into its neighbour. */
const SOFT_EDGE = 0.5;

const rowOf = (words: Int32Array, row: number, width: number): Int32Array =>
  words.subarray(row * width, (row + 1) * width);

function table(length: number, valueAt: (index: number) => number): Int32Array {
  const values = new Int32Array(length);
  for (let index = 0; index < length; index++) values[index] = Math.round(valueAt(index));
  return values;
}

/** A table of weights, for the 256 positions between one pixel's middle and the next one's. */
const shareTable = (shareAt: (fraction: number) => number): Int32Array =>
  table(WHOLE, (step) => WHOLE * shareAt(step / WHOLE));

/**
 * How much of the next pixel to mix in, at `fraction` of the way to it, for an edge blurred over
 * `width` pixels. The edge is narrowed by 1/256, so that rounding cannot tint a pixel at a whole
 * scale.
 */
const pastEdge = (fraction: number, width: number): number =>
  clamp((fraction - 0.5) / (Math.min(1, width) - 1 / WHOLE) + 0.5, 0, 1);

/** How much of the line above and of the line below an output pixel takes. */
interface LineShares {
  readonly upper: Int32Array;
  readonly lower: Int32Array;
}

/** One for each row of a ruled scanline, or one for all rows where the scanlines follow the picture. */
function lineSharesOf(projection: Projection, look: Look): LineShares[] {
  const pixelsPerLine = pixelsPerLineOf(projection);
  const depth = Math.min(1, look.scanlines * 0.75) * detailAt(pixelsPerLine);
  const ruledPitch = ruledPitchOf(projection);
  // The beam is a raised cosine in linear light. Its mean over a row keeps this much of its contrast.
  const halfRow = Math.PI / (ruledPitch ?? pixelsPerLine);
  const contrast = Math.sin(halfRow) / halfRow;
  return range(ruledPitch ?? 1).map((row) => {
    const brightness = (fraction: number): number => {
      const phase = ruledPitch === null ? fraction : 0.5 + row / ruledPitch;
      return (1 - (depth * (1 - contrast * Math.cos(2 * Math.PI * phase))) / 2) ** (1 / GAMMA);
    };
    const both = shareTable(brightness);
    const lower = shareTable((at) => brightness(at) * pastEdge(at, 1 / pixelsPerLine));
    return { upper: both.map((share, step) => share - (lower[step] ?? 0)), lower };
  });
}

/** Above and below the picture the border's lines are mirrored, so that its stripes run on. */
function mirrored(line: number, lines: number): number {
  const folded = wrap(line, 2 * lines);
  return Math.min(folded, 2 * lines - 1 - folded);
}

/** First stretches each line to the output's width, and then finds each output pixel between two lines. */
export class Sweep {
  private readonly shareOfRight: Int32Array;
  private readonly lineShares: readonly LineShares[];
  /** For each column of output: its x in the picture, from the first pixel's middle, on a flat glass. */
  private readonly flatX: Int32Array;
  /** What the curve adds to that, for a line at the very top or bottom of the glass. */
  private readonly bentX: Int32Array;
  /** For each column of output: how much the curve stretches it vertically. */
  private readonly bow: Int32Array;
  /** The stretched lines from `firstLine` on, each as wide as the output. */
  private lines: Int32Array;
  private firstLine = 0;

  /** It takes over the memory of the `previous` one, since a collapsing tube needs a new sweep for each frame. */
  constructor(
    private readonly projection: Projection,
    look: Look,
    previous: Sweep | null,
  ) {
    this.lines = previous?.lines ?? new Int32Array(0);
    const { raster, output, placement, curvature } = projection;
    const columnWidth = raster.width / placement.width;
    const edge = Math.max(look.sharp ? 0 : SOFT_EDGE, columnWidth);
    this.shareOfRight = shareTable((fraction) => pastEdge(fraction, edge));
    this.lineShares = lineSharesOf(projection, look);

    const stretch = (column: number): number => stretchAt(column + 0.5, output.width, curvature.y);
    const pixelsFrom = (x: number, column: number): number => (column + 0.5 - x) * columnWidth;
    this.flatX = table(output.width, (column) => WHOLE * (pixelsFrom(placement.x, column) - 0.5));
    this.bentX = table(
      output.width,
      (column) =>
        (WHOLE * pixelsFrom(output.width / 2, column) * curvature.x) / stretch(column) ** 2,
    );
    this.bow = table(output.width, (column) => CURVE_WHOLE * (stretch(column) - 1));
  }

  /** Fills `area` of `output` from `picture`. Both are RGBA words. */
  draw(picture: Int32Array, output: Int32Array, area: Rect): void {
    const { width } = this.projection.output;
    const [left, right, bottom] = [area.x, area.x + area.width, area.y + area.height];
    const reached = [left, clamp(width / 2, left, right), right].flatMap((x) =>
      [area.y, bottom].map((y) => Math.floor(pixelUnder({ x, y }, this.projection).y)),
    );
    this.firstLine = Math.min(...reached) - 1;
    const count = Math.max(...reached) + 2 - this.firstLine;
    if (this.lines.length < count * width) this.lines = new Int32Array(count * width);

    for (let index = 0; index < count; index++) this.layLine(picture, index, left, right);
    for (let row = area.y; row < bottom; row++) this.drawRow(output, row, left, right);
  }

  private layLine(picture: Int32Array, index: number, left: number, right: number): void {
    const { raster, output, placement } = this.projection;
    const line = this.firstLine + index;
    const pixels = rowOf(picture, mirrored(line, raster.height), raster.width);
    const stretched = rowOf(this.lines, index, output.width);
    if (line < 0 || line >= raster.height) {
      // The first column is all border.
      stretched.fill(pixels[0] ?? 0, left, right);
    } else {
      const flatY = placement.y + (line + 0.5) * pixelsPerLineOf(this.projection);
      const bend = Math.round(CURVE_WHOLE * (stretchAt(flatY, output.height, 1) - 1));
      this.stretch(pixels, stretched, bend, left, right);
    }
  }

  private stretch(
    pixels: Int32Array,
    stretched: Int32Array,
    bend: number,
    left: number,
    right: number,
  ): void {
    const { flatX, bentX, shareOfRight } = this;
    const lastX = (pixels.length - 1) * 256 - 1;
    for (let column = left; column < right; column++) {
      const bent = (flatX[column] ?? 0) + (Math.imul(bentX[column] ?? 0, bend) >> 14);
      const x = Math.max(0, Math.min(lastX, bent));
      const share = shareOfRight[x & 0xff] ?? 0;
      stretched[column] = blend(pixels[x >> 8] ?? 0, 256 - share, pixels[(x >> 8) + 1] ?? 0, share);
    }
  }

  private drawRow(output: Int32Array, row: number, left: number, right: number): void {
    const { projection, lineShares } = this;
    const { width, height } = projection.output;
    const shares = lineShares[row % lineShares.length];
    if (!shares) return;
    const linesFrom = (y: number): number => (row + 0.5 - y) / pixelsPerLineOf(projection);
    const flatY = Math.round(WHOLE * (linesFrom(projection.placement.y) - 0.5 - this.firstLine));
    const target = rowOf(output, row, width);

    const isLower = shares.lower[flatY % WHOLE] === WHOLE;
    if (projection.curvature.y === 0 && (isLower || shares.upper[flatY % WHOLE] === WHOLE)) {
      // With the effects off, most rows are a plain copy of one line.
      const line = rowOf(this.lines, Math.floor(flatY / WHOLE) + (isLower ? 1 : 0), width);
      target.set(line.subarray(left, right), left);
    } else {
      const fromMiddle = Math.round(WHOLE * linesFrom(height / 2));
      this.mixLines(target, shares, flatY, fromMiddle, left, right);
    }
  }

  private mixLines(
    target: Int32Array,
    { upper, lower }: LineShares,
    flatY: number,
    fromMiddle: number,
    left: number,
    right: number,
  ): void {
    const { lines, bow } = this;
    const width = target.length | 0;
    for (let column = left; column < right; column++) {
      const y = (flatY + (Math.imul(bow[column] ?? 0, fromMiddle) >> 14)) | 0;
      const at = (Math.imul(y >> 8, width) + column) | 0;
      const step = y & 0xff;
      target[column] = blend(
        lines[at] ?? 0,
        upper[step] ?? 0,
        lines[(at + width) | 0] ?? 0,
        lower[step] ?? 0,
      );
    }
  }
}
