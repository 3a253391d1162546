import { resize } from './canvas';
import type { Frame } from './painter';

/** The glass and the bevel round it, in this canvas's few pixels. CSS stretches and smooths them. */
const GLASS = { width: 112, height: 84 };
const BEVEL = 3;
export const BEVEL_SHARE = BEVEL / GLASS.height;
const SIZE = { width: GLASS.width + 2 * BEVEL, height: GLASS.height + 2 * BEVEL };
/** The steep bevel mirrors this share of the picture, squeezed. */
const MIRRORED = 0.22;
/** The mirror runs on under the glass, whose sides curve away from the bevel. */
const DEPTH = BEVEL + 3;

function mirrorEdges(context: CanvasRenderingContext2D, light: OffscreenCanvas): void {
  const { width, height } = SIZE;
  const [across, down] = [light.width * MIRRORED, light.height * MIRRORED];
  for (const isFirst of [true, false]) {
    const [left, top] = isFirst ? [0, 0] : [light.width - across, light.height - down];
    context.setTransform(-1, 0, 0, 1, isFirst ? DEPTH : width, 0);
    context.drawImage(light, left, 0, across, light.height, 0, 0, DEPTH, height);
    context.setTransform(1, 0, 0, -1, 0, isFirst ? DEPTH : height);
    context.drawImage(light, 0, top, light.width, down, 0, 0, width, DEPTH);
  }
}

/** The bevel's corners lie furthest from the glass and get least of its light. */
function fadeCorners(context: CanvasRenderingContext2D): void {
  const falloff = context.createRadialGradient(0, 0, 0.85, 0, 0, 1.3);
  falloff.addColorStop(0, '#000');
  falloff.addColorStop(1, '#0000');
  context.setTransform(SIZE.width / 2, 0, 0, SIZE.height / 2, SIZE.width / 2, SIZE.height / 2);
  context.globalCompositeOperation = 'destination-in';
  context.globalAlpha = 1;
  context.fillStyle = falloff;
  context.fillRect(-1, -1, 2, 2);
}

/** The picture, mirrored dimly in the four sides of the bezel. */
export function drawReflection(context: CanvasRenderingContext2D, frame: Frame): void {
  const { look, deflection } = frame;
  resize(context.canvas, SIZE);
  context.reset();
  if (look.sharp) return;
  const light = frame.light.image;
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = 0.17 * deflection.brightness * Math.min(1, deflection.height);
  context.drawImage(light, 0, 0, SIZE.width, SIZE.height);
  context.globalAlpha *= 2.3;
  mirrorEdges(context, light);
  fadeCorners(context);
}
