import { resize, scratch } from './canvas';
import type { Rect, Size } from '../model/framebuffer';
import { areaShowing, pixelsNear, projectionOf, scaled, type Projection } from './geometry';
import { drawGlass, outsideOfGlass } from './glass';
import { Glow } from './glow';
import type { Frame, Painter } from './painter';
import { Sweep } from './sweep';

/** How many of the machine's pixels away a change still shows: through the glow, or a soft edge alone. */
const REACH = { glow: 16, edge: 1 };

const wholeOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

/** The machine's pixels that look different in this frame, or null if any may, the border's included. */
function staleArea({ changed, pixels, look }: Frame): Rect | null {
  if (!changed || changed.width === pixels.raster.width) return null;
  return pixelsNear(changed, look.glow > 0 ? REACH.glow : REACH.edge, pixels.raster);
}

/** The tube without WebGL. The CPU draws every pixel here, so it is spared those that are as they were. */
export class CanvasPainter implements Painter {
  private readonly glow = new Glow();
  private swept = new ImageData(1, 1);
  private sweep: Sweep | null = null;
  private readonly glass = scratch(1, 1);
  private outside = new Path2D();
  private glassKey = '';

  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw(frame: Frame): void {
    const { context } = this;
    const { canvas } = context;
    const { deflection } = frame;
    const output = { width: canvas.width, height: canvas.height };
    const steady = projectionOf(frame.pixels.raster, output, frame);
    const projection = { ...steady, placement: scaled(steady.placement, deflection) };
    const stale = staleArea(frame);
    const area = stale ? areaShowing(stale, projection) : wholeOf(output);
    // A collapsing picture takes its border with it.
    const lit = pixelsNear(scaled(area, deflection), 0, output);

    context.save();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    if (deflection.height < 1) context.fillRect(0, 0, output.width, output.height);
    if (deflection.brightness > 0) this.drawPicture(frame, projection, stale, lit);
    this.wash(lit, '#fff', deflection.bleach);
    this.wash(lit, '#000', 1 - deflection.brightness);
    if (!frame.look.sharp) this.drawGlass(frame);
    context.restore();
  }

  private drawPicture(frame: Frame, projection: Projection, stale: Rect | null, area: Rect): void {
    const { width, height } = projection.output;
    if (this.swept.width !== width || this.swept.height !== height) {
      this.swept = new ImageData(width, height);
    }
    if (!this.sweep || !frame.changed) this.sweep = new Sweep(projection, frame.look, this.sweep);
    const picture =
      frame.look.glow > 0
        ? this.glow.addTo(frame, stale ?? wholeOf(projection.raster))
        : frame.pixels.words;
    this.sweep.draw(picture, new Int32Array(this.swept.data.buffer), area);
    this.context.putImageData(this.swept, 0, 0, area.x, area.y, area.width, area.height);
  }

  private wash({ x, y, width, height }: Rect, colour: string, opacity: number): void {
    if (opacity === 0) return;
    const { context } = this;
    context.globalAlpha = opacity;
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }

  private drawGlass({ look, isCloseUp }: Frame): void {
    const { context, glass } = this;
    const { canvas } = context;
    const key = JSON.stringify([canvas.width, canvas.height, look, isCloseUp]);
    if (key !== this.glassKey) {
      this.glassKey = key;
      resize(glass.canvas, canvas);
      drawGlass(glass, look, isCloseUp);
      this.outside = outsideOfGlass(canvas, look);
    }
    context.drawImage(glass.canvas, 0, 0);
    if (isCloseUp) return;
    context.globalCompositeOperation = 'destination-out';
    context.fill(this.outside, 'evenodd');
  }
}
