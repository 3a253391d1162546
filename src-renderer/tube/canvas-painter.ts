import { resize, scratch } from './canvas';
import type { Rect, Size } from '../model/framebuffer';
import { STEADY, type Deflection } from './deflection';
import { areaShowing, pixelsNear, projectionOf, scaled } from './geometry';
import { drawGlass, outsideOfGlass } from './glass';
import { Glow } from './glow';
import { areaLitBy } from './light';
import type { Frame, Painter } from './painter';
import { Sweep } from './sweep';

const wholeOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

const isCollapsing = ({ height }: Deflection): boolean => height < 1;

/** In 2D a tube that is warming up only brightens. To change its size too would mean redrawing every pixel. */
const sizeOf = (deflection: Deflection): Size => (isCollapsing(deflection) ? deflection : STEADY);

/** The machine's pixels that look different in this frame, or null if any may, the border's included. */
function staleAreas({ changed, pixels: { raster }, look }: Frame): Rect[] | null {
  if (!changed || changed.some(({ width }) => width === raster.width)) return null;
  // Without a glow, a change still shows in its neighbours' soft edges.
  return changed.map((area) =>
    look.glow > 0 ? areaLitBy(area, raster) : pixelsNear(area, 1, raster),
  );
}

/** The tube without WebGL. The CPU does all the drawing, so only the pixels that changed are drawn again. */
export class CanvasPainter implements Painter {
  private readonly glow = new Glow();
  private swept = new ImageData(1, 1);
  private sweep: Sweep | null = null;
  private readonly glass = scratch(1, 1);
  /** Kept as pixels, since the edge of a path is smoothed a little differently under each clip. */
  private readonly outside = scratch(1, 1);
  private glassKey = '';
  private deflection = STEADY;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw(frame: Frame): void {
    const { width, height } = this.context.canvas;
    const output = { width, height };
    const { deflection } = frame;
    const before = this.deflection;
    this.deflection = deflection;
    const size = sizeOf(deflection);
    const steady = projectionOf(frame.pixels.raster, output, frame);
    const projection = { ...steady, placement: scaled(steady.placement, size) };
    // A collapsing picture takes its border with it.
    const lit = pixelsNear(scaled(wholeOf(output), size), 0, output);

    const stale = isCollapsing(deflection) || isCollapsing(before) ? null : staleAreas(frame);
    if (!stale) this.sweep = new Sweep(projection, frame.look, this.sweep);
    const swept = (stale ?? [null]).map((pixels) => {
      const area = pixels ? areaShowing(pixels, projection) : lit;
      this.sweepArea(frame, pixels ?? wholeOf(projection.raster), area);
      return area;
    });
    if (isCollapsing(deflection)) this.context.fillRect(0, 0, width, height);
    if (stale && deflection === before) for (const area of swept) this.show(frame, area, area);
    else this.show(frame, wholeOf(output), lit);
  }

  /** Brings an area of the swept picture up to date, from the machine's `pixels` that it shows. */
  private sweepArea(frame: Frame, pixels: Rect, area: Rect): void {
    const { width, height } = this.context.canvas;
    if (this.swept.width !== width || this.swept.height !== height) {
      this.swept = new ImageData(width, height);
    }
    const picture = frame.look.glow > 0 ? this.glow.addTo(frame, pixels) : frame.pixels.words;
    this.sweep?.draw(picture, new Int32Array(this.swept.data.buffer), area);
  }

  /** Copies an area to the canvas, and draws the glass over it. The picture covers only its `lit` part. */
  private show(frame: Frame, area: Rect, lit: Rect): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    context.putImageData(this.swept, 0, 0, lit.x, lit.y, lit.width, lit.height);
    this.wash(lit, '#fff', frame.deflection.bleach);
    this.wash(lit, '#000', 1 - frame.deflection.brightness);
    if (!frame.look.sharp) this.drawGlass(frame);
    context.restore();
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
    const { context, glass, outside } = this;
    const { canvas } = context;
    const key = JSON.stringify([canvas.width, canvas.height, look, isCloseUp]);
    if (key !== this.glassKey) {
      this.glassKey = key;
      resize(glass.canvas, canvas);
      drawGlass(glass, look, isCloseUp);
      resize(outside.canvas, canvas);
      outside.reset();
      outside.fill(outsideOfGlass(canvas, look), 'evenodd');
    }
    context.drawImage(glass.canvas, 0, 0);
    if (isCloseUp) return;
    context.globalCompositeOperation = 'destination-out';
    context.drawImage(outside.canvas, 0, 0);
  }
}
