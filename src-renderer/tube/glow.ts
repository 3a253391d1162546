import { resize, scratch } from './canvas';
import type { Rect } from '../model/framebuffer';
import type { Frame } from './painter';

/** The 2D path's glow. It is cheap to add before the picture is enlarged, and then it bends with the rest. */
export class Glow {
  private readonly context = scratch(1, 1);
  private words = new Int32Array(0);

  /** The frame's pixels with their glow, as RGBA words. Outside `area` they are as they were last time. */
  addTo({ pixels, light, look }: Frame, { x, y, width, height }: Rect): Int32Array {
    const { context } = this;
    const { raster, bytes } = pixels;
    resize(context.canvas, raster);
    context.putImageData(new ImageData(bytes, raster.width), 0, 0, x, y, width, height);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.globalCompositeOperation = 'screen';
    context.globalAlpha = Math.min(1, look.glow * 2.4);
    context.drawImage(light.image, 0, 0, raster.width, raster.height);
    context.restore();

    const glowing = new Int32Array(context.getImageData(x, y, width, height).data.buffer);
    if (this.words.length < pixels.words.length) this.words = new Int32Array(pixels.words.length);
    for (let line = 0; line < height; line++) {
      this.words.set(
        glowing.subarray(line * width, (line + 1) * width),
        (y + line) * raster.width + x,
      );
    }
    return this.words;
  }
}
