// The shading and reflections that the 2D painter draws over its picture. They are the same in every frame.
import { range } from '../../src-shared/numbers';
import { scratch, type Scratch } from './canvas';
import type { Size } from '../model/framebuffer';
import { onCurve } from './geometry';
import { GAMMA, type Look } from './look';
import { cornerRadius } from './painter';

/** Gradients are slow to draw and change slowly, so they are drawn this many times too small. */
const SHADING_SHRINK = 2;

/** Fills the canvas from an elliptical gradient, placed and sized in shares of the canvas. */
function wash(context: Scratch, ellipse: readonly number[], stops: [number, string][]): void {
  const { width, height } = context.canvas;
  const [x = 0, y = 0, across = 1, down = 1] = ellipse;
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const [at, colour] of stops) gradient.addColorStop(at, colour);
  context.save();
  context.setTransform(across * width, 0, 0, down * height, x * width, y * height);
  context.fillStyle = gradient;
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}

/** The same outline as the shader's: a rounded rectangle, its corners drawn in by the curve. */
function outline({ width, height }: Size, look: Look): Path2D {
  const radius = 2 * cornerRadius(look);
  const corner = (quarter: number): [number, number][] =>
    range(9).map((step) => {
      const angle = ((quarter + step / 8) * Math.PI) / 2;
      const [right, low] = [quarter % 3 === 0 ? 1 : -1, quarter < 2 ? 1 : -1];
      const across = (radius * height) / width;
      return [
        right * (1 - across) + across * Math.cos(angle),
        low * (1 - radius) + radius * Math.sin(angle),
      ];
    });
  const corners = range(4).flatMap(corner);
  const path = new Path2D();
  corners.forEach(([x0, y0], index) => {
    const [x1, y1] = corners[(index + 1) % corners.length] ?? [x0, y0];
    const steps = index % 9 === 8 ? 16 : 1;
    for (const step of range(steps)) {
      const [x, y] = [x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps];
      const flat = { x: ((x + 1) * width) / 2, y: ((y + 1) * height) / 2 };
      const bent = onCurve(flat, { width, height }, { x: look.curvature, y: look.curvature });
      path.lineTo(bent.x, bent.y);
    }
  });
  path.closePath();
  return path;
}

/** To be filled by the even-odd rule. */
export function outsideOfGlass(size: Size, look: Look): Path2D {
  const path = outline(size, look);
  path.rect(0, 0, size.width, size.height);
  return path;
}

/** The shader's vignette, out to the corners. */
function drawVignette(context: Scratch, look: Look): void {
  const stops = range(9).map((step): [number, string] => {
    const radius = (step / 8) ** 2;
    const light = 1 - look.vignette * radius * (0.6 + 0.6 * radius);
    return [step / 8, `rgb(0 0 0 / ${1 - light ** (1 / GAMMA)})`];
  });
  wash(context, [0.5, 0.5, Math.SQRT1_2, Math.SQRT1_2], stops);
}

/** The phosphor stops short of the glass's rim. */
function drawRim(context: Scratch, look: Look): void {
  const rim = outline(context.canvas, look);
  context.strokeStyle = 'rgb(0 0 0 / 0.3)';
  for (const share of [0.004, 0.008, 0.013, 0.02]) {
    context.lineWidth = share * context.canvas.height;
    context.stroke(rim);
  }
}

/** Unlit phosphor is grey, and the glass mirrors a lamp above and to the left. */
function drawRoom(context: Scratch, look: Look): void {
  const { canvas } = context;
  const room = (amount: number): string => `rgb(205 220 225 / ${amount * look.glare})`;
  context.fillStyle = room(0.04);
  context.fillRect(0, 0, canvas.width, canvas.height);
  wash(
    context,
    [0.27, 0.14, 0.5, 0.36],
    [
      [0, room(0.075)],
      [0.5, room(0.03)],
      [1, room(0)],
    ],
  );
}

export function drawGlass(context: Scratch, look: Look, isCloseUp: boolean): void {
  const { width, height } = context.canvas;
  const shading = scratch(Math.ceil(width / SHADING_SHRINK), Math.ceil(height / SHADING_SHRINK));
  drawVignette(shading, look);
  drawRoom(shading, look);
  context.reset();
  context.imageSmoothingEnabled = false;
  context.drawImage(shading.canvas, 0, 0, width, height);
  if (!isCloseUp) drawRim(context, look);
}
