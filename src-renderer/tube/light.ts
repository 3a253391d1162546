import { range } from '../../src-shared/numbers';
import { scratch } from './canvas';
import { enclose, type Framebuffer, type Rect, type Size } from '../model/framebuffer';
import { pixelsNear } from './geometry';

export const LIGHT_SIZE: Size = { width: 64, height: 48 };
const { width: WIDTH, height: HEIGHT } = LIGHT_SIZE;
const EVEN_BYTES = 0x00ff00ff;

/** The mean of two RGBA words, all four bytes at once. */
const mean = (a: number, b: number): number => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

/** One pass of a 1-2-1 blur, between neighbours `step` apart. Wrapping is harmless: both ends of a row are border. */
function blur(from: Int32Array, to: Int32Array, step: number): void {
  for (let at = 0; at < from.length; at++) {
    const here = from[at] ?? 0;
    const before = at < step ? at : at - step;
    const after = at + step < from.length ? at + step : at;
    to[at] = mean(here, mean(from[before] ?? 0, from[after] ?? 0));
  }
}

/** A change shows in its own cells, one more by the blur, and half of another once they are smoothly enlarged. */
const SPREAD_CELLS = 1.5;

/** The pixels whose light depends on those in this area. */
export function areaLitBy({ x, y, width, height }: Rect, raster: Size): Rect {
  const span = (start: number, length: number, cell: number): [number, number] => {
    const first = Math.floor(start / cell) - SPREAD_CELLS;
    return [first * cell, (Math.ceil((start + length + 1) / cell) + SPREAD_CELLS - first) * cell];
  };
  const [left, across] = span(x, width, raster.width / WIDTH);
  const [top, down] = span(y, height, raster.height / HEIGHT);
  return pixelsNear({ x: left, y: top, width: across, height: down }, 1, raster);
}

/** The picture blurred down to the light it gives off, for the bezel and the 2D path's glow. */
export class SpilledLight {
  private readonly context = scratch(WIDTH, HEIGHT);
  private readonly data = new ImageData(WIDTH, HEIGHT);
  private readonly blurred = new Int32Array(WIDTH * HEIGHT);
  private readonly spare = new Int32Array(WIDTH * HEIGHT);
  private readonly shrunk = new Int32Array(WIDTH * HEIGHT);
  private pending: { pixels: Framebuffer; areas: Rect[] } | null = null;

  /** `changed` is where the pixels differ from the last ones. */
  shineFrom(pixels: Framebuffer, changed: readonly Rect[]): void {
    // The areas of earlier frames whose light was never read are merged into one.
    const earlier = this.pending?.pixels === pixels ? [this.pending.areas.reduce(enclose)] : [];
    this.pending = { pixels, areas: [...earlier, ...changed] };
  }

  /** As RGBA words. They are worked out when first wanted. */
  get cells(): Int32Array {
    if (this.pending) {
      for (const area of this.pending.areas) this.shrink(this.pending.pixels, area);
      blur(this.shrunk, this.spare, 1);
      blur(this.spare, this.blurred, WIDTH);
      this.pending = null;
    }
    return this.blurred;
  }

  get image(): OffscreenCanvas {
    this.data.data.set(new Uint8ClampedArray(this.cells.buffer));
    this.context.putImageData(this.data, 0, 0);
    return this.context.canvas;
  }

  /** Each cell is the mean of eight of its pixels, in a chequer. */
  private shrink({ words, raster }: Framebuffer, area: Rect): void {
    const taps = range(8).map(
      (tap) => (tap >> 1) * raster.width + 2 * (tap & 1) + ((tap >> 1) & 1),
    );
    const cellAt = (line: number): number => Math.floor((line * HEIGHT) / raster.height) * WIDTH;
    const end = cellAt(area.y + area.height - 1) + WIDTH;
    for (let cell = cellAt(area.y); cell < end; cell++) {
      const x = (((cell % WIDTH) * raster.width) / WIDTH) | 0;
      // Rounded down, a cell could take a line from the cell above, and miss a change to it.
      const y = Math.ceil((((cell / WIDTH) | 0) * raster.height) / HEIGHT);
      let redBlue = 0;
      let green = 0;
      for (const tap of taps) {
        const word = words[y * raster.width + x + tap] ?? 0;
        redBlue += word & EVEN_BYTES;
        green += word & 0xff00;
      }
      this.shrunk[cell] = 0xff000000 | ((redBlue >> 3) & EVEN_BYTES) | ((green >> 3) & 0xff00);
    }
  }
}
