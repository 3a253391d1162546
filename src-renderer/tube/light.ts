import { range } from '../../src-shared/numbers';
import { scratch } from './canvas';
import { enclose, type Framebuffer, type Rect } from '../model/framebuffer';

const [WIDTH, HEIGHT] = [64, 48];
const EVEN_BYTES = 0x00ff00ff;

/** The mean of two RGBA words, all four bytes at once. */
const mean = (a: number, b: number): number => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

/** One pass of a 1-2-1 blur, between neighbours `step` apart. Rows run on into each other, border to border. */
function blur(from: Int32Array, to: Int32Array, step: number): void {
  for (let at = 0; at < from.length; at++) {
    const here = from[at] ?? 0;
    const [before, after] = [at < step ? at : at - step, at + step < from.length ? at + step : at];
    to[at] = mean(here, mean(from[before] ?? 0, from[after] ?? 0));
  }
}

/** The picture blurred down to the light it gives off, for the bezel and the 2D path's glow. */
export class Light {
  private readonly context = scratch(WIDTH, HEIGHT);
  private readonly data = new ImageData(WIDTH, HEIGHT);
  private readonly cells = new Int32Array(this.data.data.buffer);
  private readonly spare = new Int32Array(WIDTH * HEIGHT);
  private readonly shrunk = new Int32Array(WIDTH * HEIGHT);
  private pending: { pixels: Framebuffer; area: Rect } | null = null;

  /** `changed` is where the pixels differ from the last ones. */
  shineFrom(pixels: Framebuffer, changed: Rect): void {
    const earlier = this.pending?.pixels === pixels ? this.pending.area : undefined;
    this.pending = { pixels, area: enclose(earlier, changed) };
  }

  /** Worked out when first wanted. */
  get image(): OffscreenCanvas {
    if (this.pending) {
      this.shrink(this.pending.pixels, this.pending.area);
      blur(this.shrunk, this.spare, 1);
      blur(this.spare, this.cells, WIDTH);
      this.context.putImageData(this.data, 0, 0);
      this.pending = null;
    }
    return this.context.canvas;
  }

  /** Each cell is the mean of eight of its pixels, in a chequer. */
  private shrink({ words, raster }: Framebuffer, area: Rect): void {
    const taps = range(8).map(
      (tap) => (tap >> 1) * raster.width + 2 * (tap & 1) + ((tap >> 1) & 1),
    );
    const cellAt = (line: number): number => Math.floor((line * HEIGHT) / raster.height) * WIDTH;
    for (let cell = cellAt(area.y); cell < cellAt(area.y + area.height - 1) + WIDTH; cell++) {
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
