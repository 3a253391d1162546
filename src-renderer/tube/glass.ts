// What the 2D path lays over its picture. None of it changes from frame to frame.
import { range } from '../../src-shared/numbers';
import type { Scratch } from './canvas';
import type { Size } from '../model/framebuffer';
import { detailAt, GAMMA, type Look } from './look';
import { cornerRadius } from './painter';

/** Dims each row of pixels by the mean of a raised-cosine beam over that row, in linear light. */
function drawScanlines(context: Scratch, lines: number, look: Look): void {
  const { width, height } = context.canvas;
  const depth = Math.min(1, look.scanlines * 0.75) * detailAt(height / lines);
  const phase = (row: number): number => (2 * Math.PI * row * lines) / height;
  for (let row = 0; row < height; row++) {
    const gap = (Math.sin(phase(row + 1)) - Math.sin(phase(row))) / phase(1);
    const light = 1 - (depth * (1 + gap)) / 2;
    context.fillStyle = `rgb(0 0 0 / ${1 - light ** (1 / GAMMA)})`;
    context.fillRect(0, row, width, 1);
  }
}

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
      const [bentX, bentY] = [x / (1 + look.curvature * y * y), y / (1 + look.curvature * x * x)];
      path.lineTo(((bentX + 1) * width) / 2, ((bentY + 1) * height) / 2);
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

export function drawGlass(context: Scratch, lines: number, look: Look): void {
  const { canvas } = context;
  context.reset();
  drawScanlines(context, lines, look);
  const shade = (amount: number): string => `rgb(0 0 0 / ${amount * look.vignette})`;
  wash(
    context,
    [0.5, 0.5, 0.72, 0.72],
    [
      [0.35, shade(0)],
      [0.7, shade(0.25)],
      [1, shade(1.1)],
    ],
  );

  // The phosphor stops short of the glass's rim.
  const rim = outline(canvas, look);
  context.strokeStyle = 'rgb(0 0 0 / 0.3)';
  for (const share of [0.004, 0.008, 0.013, 0.02]) {
    context.lineWidth = share * canvas.height;
    context.stroke(rim);
  }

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
