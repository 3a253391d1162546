import { putPixels, scratch } from './canvas';
import type { Framebuffer } from './framebuffer';

const SIZE = { width: 80, height: 60 };

/** Blurs the picture down to the light it gives off, for the bezel and the 2D path's glow. */
export class Light {
  private readonly source = scratch(1, 1);
  private readonly small = scratch(SIZE.width, SIZE.height);
  private readonly blurred = scratch(SIZE.width, SIZE.height);

  of(pixels: Framebuffer): OffscreenCanvas {
    const { source, small, blurred } = this;
    putPixels(source, pixels);
    small.imageSmoothingQuality = 'medium';
    small.drawImage(source.canvas, 0, 0, SIZE.width, SIZE.height);
    // The blur turns the edges clear, so the sharper copy goes underneath.
    blurred.filter = 'none';
    blurred.drawImage(small.canvas, 0, 0);
    blurred.filter = 'blur(1.2px)';
    blurred.drawImage(small.canvas, 0, 0);
    return blurred.canvas;
  }
}
