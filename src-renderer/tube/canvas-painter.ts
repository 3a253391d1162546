import { resize, scratch, type Scratch } from './canvas';
import type { Size } from '../model/framebuffer';
import { sharpPlacement } from './geometry';
import { drawGlass, outsideOfGlass } from './glass';
import type { Look } from './look';
import type { Frame, Painter } from './painter';

/** How many of the machine's pixels away a change still shows, through the glow. */
const GLOW_REACH = 16;

/** The CPU draws every pixel here, so it is spared those that are as they were. */
function clipToChange(
  context: CanvasRenderingContext2D | Scratch,
  { changed, pixels }: Frame,
): void {
  if (!changed) return;
  const across = (x: number): number =>
    Math.round((x * context.canvas.width) / pixels.raster.width);
  const down = (y: number): number =>
    Math.round((y * context.canvas.height) / pixels.raster.height);
  const [left, top] = [across(changed.x - GLOW_REACH), down(changed.y - GLOW_REACH)];
  const right = across(changed.x + changed.width + GLOW_REACH);
  context.beginPath();
  context.rect(left, top, right - left, down(changed.y + changed.height + GLOW_REACH) - top);
  context.clip();
}

/** The tube without WebGL: a flat picture under scanlines, glow, vignette and rounded glass. */
export class CanvasPainter implements Painter {
  private readonly source = scratch(1, 1);
  private readonly doubled = scratch(1, 1);
  private readonly glass = scratch(1, 1);
  private outside = new Path2D();
  private glassKey = '';

  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw(frame: Frame): void {
    const { context } = this;
    const { width, height } = context.canvas;
    this.takePixels(frame);
    context.save();
    if (!frame.look.sharp) clipToChange(context, frame);
    context.fillRect(0, 0, width, height);
    if (frame.look.sharp) this.drawSharp(frame);
    else this.drawTube(frame);
    context.restore();
  }

  private takePixels({ pixels: { bytes, raster }, changed }: Frame): void {
    const { x, y, width, height } = changed ?? { x: 0, y: 0, ...raster };
    resize(this.source.canvas, raster);
    this.source.putImageData(new ImageData(bytes, raster.width), 0, 0, x, y, width, height);
  }

  private drawSharp({ pixels, deflection }: Frame): void {
    if (deflection.brightness === 0) return;
    const { context, source } = this;
    const { width, height } = context.canvas;
    const at = sharpPlacement(pixels.raster, context.canvas);
    context.imageSmoothingEnabled = false;
    // The first column is all border, and fills whatever the picture does not reach.
    context.drawImage(source.canvas, 0, 0, 1, pixels.raster.height, 0, 0, width, height);
    context.drawImage(source.canvas, at.x, at.y, at.width, at.height);
  }

  private drawTube(frame: Frame): void {
    const { context } = this;
    const { width, height } = context.canvas;
    const { deflection, look } = frame;
    this.prepareGlass(context.canvas, frame.pixels.raster.height, look);

    const [across, down] = [width * deflection.width, height * deflection.height];
    const swept = [(width - across) / 2, (height - down) / 2, across, down] as const;
    context.globalAlpha = deflection.brightness;
    context.drawImage(this.beamPicture(frame), ...swept);
    if (deflection.bleach > 0) {
      context.globalAlpha *= deflection.bleach;
      context.fillStyle = '#fff';
      context.fillRect(...swept);
    }

    context.globalAlpha = 1;
    context.drawImage(this.glass.canvas, 0, 0);
    context.globalCompositeOperation = 'destination-out';
    context.fill(this.outside, 'evenodd');
  }

  /** Doubled before it is smoothed, a pixel keeps a solid middle. Glow is cheap to add at this size. */
  private beamPicture(frame: Frame): OffscreenCanvas {
    const { pixels, light, look } = frame;
    const { doubled } = this;
    const [width, height] = [pixels.raster.width * 2, pixels.raster.height * 2];
    resize(doubled.canvas, { width, height });
    doubled.save();
    clipToChange(doubled, frame);
    doubled.imageSmoothingEnabled = false;
    doubled.drawImage(this.source.canvas, 0, 0, width, height);
    if (look.glow > 0) {
      doubled.imageSmoothingEnabled = true;
      doubled.globalCompositeOperation = 'screen';
      doubled.globalAlpha = Math.min(1, look.glow * 2.4);
      doubled.drawImage(light.image, 0, 0, width, height);
    }
    doubled.restore();
    return doubled.canvas;
  }

  private prepareGlass(size: Size, lines: number, look: Look): void {
    const key = JSON.stringify([size.width, size.height, lines, look]);
    if (key === this.glassKey) return;
    this.glassKey = key;
    resize(this.glass.canvas, size);
    drawGlass(this.glass, lines, look);
    this.outside = outsideOfGlass(size, look);
  }
}
