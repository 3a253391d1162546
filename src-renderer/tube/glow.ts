import { clamp } from '../../src-shared/numbers';
import type { Rect } from '../model/framebuffer';
import { blend } from './canvas';
import { LIGHT_SIZE } from './light';
import type { Frame } from './painter';

/** A screen blend: each channel moves part of the way to white, so it never overflows. */
function lighten(pixel: number, light: number): number {
  const room = ~pixel;
  const red = Math.imul(room & 0xff, light & 0xff) >> 8;
  const green = Math.imul((room >> 8) & 0xff, (light >> 8) & 0xff) >> 8;
  const blue = Math.imul((room >> 16) & 0xff, (light >> 16) & 0xff) >> 8;
  return (pixel + (red | (green << 8) | (blue << 16))) | 0;
}

/** A pixel's position on the coarse grid of light, in 256ths of a cell. */
const amongCells = (pixel: number, pixels: number, cells: number): number =>
  clamp(Math.round(256 * (((pixel + 0.5) * cells) / pixels - 0.5)), 0, 256 * (cells - 1) - 1);

/** The 2D path's glow. It is cheap to add before the picture is enlarged, and then it bends with the rest. */
export class Glow {
  private words = new Int32Array(0);
  private columns = new Int32Array(0);
  /** The grid of light, interpolated for the line being drawn. */
  private readonly onLine = new Int32Array(LIGHT_SIZE.width);

  /** The frame's pixels with their glow, as RGBA words. Outside `area` they are as they were last time. */
  addTo({ pixels, light, look }: Frame, area: Rect): Int32Array {
    const { width, height } = pixels.raster;
    if (this.words.length < pixels.words.length) this.words = new Int32Array(pixels.words.length);
    if (this.columns.length !== width) {
      this.columns = Int32Array.from({ length: width }, (_, x) =>
        amongCells(x, width, LIGHT_SIZE.width),
      );
    }
    const strength = Math.min(1, look.glow * 2.4);
    for (let y = area.y; y < area.y + area.height; y++) {
      this.layLight(light.cells, amongCells(y, height, LIGHT_SIZE.height), strength);
      this.lightLine(pixels.words, y * width, area.x, area.x + area.width);
    }
    return this.words;
  }

  private layLight(cells: Int32Array, down: number, strength: number): void {
    const { onLine } = this;
    const above = (down >> 8) * onLine.length;
    const below = above + onLine.length;
    const ofBelow = Math.floor((down & 0xff) * strength);
    const ofAbove = Math.round(256 * strength) - ofBelow;
    for (let cell = 0; cell < onLine.length; cell++)
      onLine[cell] = blend(cells[above + cell] ?? 0, ofAbove, cells[below + cell] ?? 0, ofBelow);
  }

  private lightLine(picture: Int32Array, start: number, left: number, right: number): void {
    const { words, columns, onLine } = this;
    for (let x = left; x < right; x++) {
      const across = columns[x] ?? 0;
      const share = across & 0xff;
      const light = blend(
        onLine[across >> 8] ?? 0,
        256 - share,
        onLine[(across >> 8) + 1] ?? 0,
        share,
      );
      words[start + x] = lighten(picture[start + x] ?? 0, light);
    }
  }
}
