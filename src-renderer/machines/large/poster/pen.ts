// Draws on a canvas from any origin and at any size, so that one prop serves several pictures.
import type { Canvas } from './canvas';
import type { Lighting } from './light';
import type { RampName } from './ramp';
import { line, path, placed, type Shape } from './shape';

/** A shape, or the text of a `path`. */
type Outline = Shape | string;
type Light = Lighting | number;

export type Scene = (pen: Pen) => void;

/** A ramp's own colour, with room above it for a highlight. */
const PLAIN = 0.8;

export class Pen {
  constructor(
    private readonly canvas: Canvas,
    private readonly x = 0,
    private readonly y = 0,
    private readonly across = 1,
  ) {}

  /** A pen whose origin is at `x`, `y`. A negative `size` turns its drawing to face the other way. */
  at(x: number, y: number, size = 1): Pen {
    return new Pen(
      this.canvas,
      this.x + x * this.across,
      this.y + y * this.down,
      this.across * size,
    );
  }

  fill(outline: Outline, ramp: RampName, light: Light = PLAIN): void {
    this.canvas.fill(this.shapeOf(outline), ramp, this.lightOf(light));
  }

  ink(outline: Outline): void {
    this.canvas.ink(this.shapeOf(outline));
  }

  solid(outline: Outline, ramp: RampName, light: Light = PLAIN, depth = 0): void {
    this.canvas.solid(this.shapeOf(outline), ramp, this.lightOf(light), depth);
  }

  lighten(outline: Outline, light: Light): void {
    this.canvas.lighten(this.shapeOf(outline), this.lightOf(light));
  }

  /** A line that is never thinner than a pixel, however small the drawing. */
  stroke(text: string, width = 1, ramp: RampName = 'black', light: Light = PLAIN): void {
    this.fill(line(text, Math.max(width, 1 / this.down)), ramp, light);
  }

  private get down(): number {
    return Math.abs(this.across);
  }

  private shapeOf(outline: Outline): Shape {
    const shape = typeof outline === 'string' ? path(outline) : outline;
    return placed(shape, this.x, this.y, this.across, this.down);
  }

  private lightOf(light: Light): Light {
    if (typeof light === 'number') return light;
    const { x: left, y: top, across, down } = this;
    return (x, y) => light((x - left) / across, (y - top) / down);
  }
}
