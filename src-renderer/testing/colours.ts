import type { Framebuffer, Rgb } from '../model/framebuffer';

const rgbOf = (word: number): Rgb =>
  ((word & 0xff) << 16) | (word & 0xff00) | ((word >> 16) & 0xff);

/** Reads a picture's colours, counting from inside the border. The tests read some billions, so it is written for speed. */
export class Colours {
  private readonly words: Int32Array;
  private readonly width: number;
  private readonly origin: number;

  constructor({ words, raster: { width, paper } }: Framebuffer) {
    this.words = words;
    this.width = width;
    this.origin = paper.y * width + paper.x;
  }

  at(x: number, y: number): Rgb {
    return rgbOf(this.words[this.origin + y * this.width + x] ?? 0);
  }

  /** Each once. */
  within(left: number, top: number, width: number, height: number): Rgb[] {
    const { words } = this;
    const found: number[] = [];
    let [last, beforeLast] = [1, 1];
    for (let y = top; y < top + height; y++) {
      const start = this.origin + y * this.width + left;
      for (let at = start; at < start + width; at++) {
        const word = words[at] ?? 0;
        if (word === last || word === beforeLast) continue;
        beforeLast = last;
        last = word;
        if (!found.includes(word)) found.push(word);
      }
    }
    return found.map(rgbOf);
  }
}
