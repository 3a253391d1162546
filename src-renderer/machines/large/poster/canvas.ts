// A scene at one machine's resolution, before it has that machine's colours.
import { clamp } from '../../../../src-shared/numbers';
import type { Point } from '../../../model/framebuffer';
import { CELL_HEIGHT } from '../area';
import { hasInk, type Sprite } from '../sprite';
import { asLight, type Lighting } from './light';
import { RAMP_NAMES, type RampName } from './ramp';
import { box, type Contour, type Shape } from './shape';

export interface Cells {
  readonly columns: number;
  readonly rows: number;
}

export const POSTER_CELLS = { columns: 32, rows: 17 } as const;
const [WIDTH, HEIGHT] = [POSTER_CELLS.columns * CELL_HEIGHT, POSTER_CELLS.rows * CELL_HEIGHT];

/** A rectangle as wide as the scene. */
export const band = (top = 0, bottom = HEIGHT): Shape => box(0, top, WIDTH, bottom - top);

/** How much lighter and darker the edges of a rounded shape are than its middle. */
const RELIEF = { lit: 0.35, shaded: 0.55 };

const BLACK = RAMP_NAMES.indexOf('black');

/** Which of a machine's pixels a shape covers. */
interface Mask extends Sprite, Point {}

/** The top and bottom are whole lines. */
function boundsOf(shape: Shape): { left: number; top: number; right: number; bottom: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const contour of shape) {
    for (const { x, y } of contour) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return { left, top: Math.floor(top), right, bottom: Math.ceil(bottom) };
}

/** Where the contour crosses the middle of each line, by the line's number. */
function crossings(contour: Contour): Map<number, number[]> {
  const found = new Map<number, number[]>();
  contour.forEach((to, index) => {
    const from = contour.at(index - 1) ?? to;
    const bottom = Math.round(Math.max(from.y, to.y));
    for (let y = Math.round(Math.min(from.y, to.y)); y < bottom; y++) {
      const edges = found.get(y) ?? [];
      edges.push(from.x + ((y + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y));
      found.set(y, edges);
    }
  });
  return found;
}

/** `stretch` is how many of the machine's pixels are as wide as one of the shape's. */
function maskOf(shape: Shape, stretch: number): Mask {
  const { left, top, right, bottom } = boundsOf(shape);
  const x = Math.floor(left * stretch);
  const [width, height] = [Math.ceil(right * stretch) - x, bottom - top];
  const bits = new Uint8Array(width * height);
  for (const contour of shape) {
    crossings(contour).forEach((edges, y) => {
      const placeOf = (edge: number): number =>
        (y - top) * width - x + Math.round((edges[edge] ?? 0) * stretch);
      // Nearly every line has two edges, and sort() is slow to start.
      if (edges.length > 2) edges.sort((one, other) => one - other);
      for (let edge = 0; edge < edges.length; edge += 2) {
        const one = placeOf(edge);
        const other = placeOf(edge + 1);
        bits.fill(1, Math.min(one, other), Math.max(one, other));
      }
    });
  }
  return { x, y: top, width, height, bits };
}

export class Canvas {
  readonly width: number;
  readonly height: number;
  /** For each pixel, line by line: its ramp's place in `RAMP_NAMES`, and its level from 0 to 1. */
  readonly ramps: Uint8Array;
  readonly levels: Float32Array;
  private readonly stretch: number;

  constructor(cellWidth: number, { columns, rows }: Cells = POSTER_CELLS) {
    this.width = columns * cellWidth;
    this.height = rows * CELL_HEIGHT;
    this.stretch = cellWidth / CELL_HEIGHT;
    this.ramps = new Uint8Array(this.width * this.height).fill(BLACK);
    this.levels = new Float32Array(this.width * this.height);
  }

  fill(shape: Shape, ramp: RampName, light: Lighting | number): void {
    this.paint(maskOf(shape, this.stretch), ramp, asLight(light), -Infinity);
  }

  ink(shape: Shape): void {
    this.fill(shape, 'black', 0);
  }

  /** Like `fill`, but where the light is not above 0 what lies behind shows through. */
  veil(shape: Shape, ramp: RampName, light: Lighting): void {
    this.paint(maskOf(shape, this.stretch), ramp, light, 0);
  }

  /** Adds to the light on what is already there. Less than 0 is a shadow. */
  lighten(shape: Shape, light: Lighting | number): void {
    const { levels, width, stretch } = this;
    const lit = asLight(light);
    this.eachRun(maskOf(shape, stretch), (y, left, right) => {
      for (let x = left, at = y * width + left; x < right; x++, at++)
        levels[at] = clamp((levels[at] ?? 0) + lit((x + 0.5) / stretch, y + 0.5), 0, 1);
    });
  }

  /** Outlined in black, and rounded for `depth` pixels from its edge by light from the upper left. */
  solid(shape: Shape, ramp: RampName, light: Lighting | number, depth = 0): void {
    const mask = maskOf(shape, this.stretch);
    this.outline(mask);
    this.paint(mask, ramp, asLight(light), -Infinity);
    if (depth > 0) this.round(mask, depth);
  }

  /** Mirrors all that is above the waterline into all that is below, pushed sideways by `ripple` pixels. */
  reflect(waterline: number, ripple: (x: number, y: number) => number): void {
    const { ramps, levels, width, stretch } = this;
    const foreshortening = waterline / (this.height - waterline);
    this.eachRun(maskOf(band(waterline), stretch), (y, left, right) => {
      const mirrored = waterline - 1 - Math.floor((y - waterline) * foreshortening);
      for (let x = left; x < right; x++) {
        const pushed = Math.round(x + ripple((x + 0.5) / stretch, y + 0.5));
        const from = mirrored * width + clamp(pushed, 0, width - 1);
        ramps[y * width + x] = ramps[from] ?? BLACK;
        levels[y * width + x] = levels[from] ?? 0;
      }
    });
  }

  /** Leaves alone the pixels whose light is not above `faintest`. */
  private paint(mask: Mask, ramp: RampName, light: Lighting, faintest: number): void {
    const { ramps, levels, width, stretch } = this;
    const rampNumber = RAMP_NAMES.indexOf(ramp);
    this.eachRun(mask, (y, left, right) => {
      for (let x = left, at = y * width + left; x < right; x++, at++) {
        const level = light((x + 0.5) / stretch, y + 0.5);
        if (level <= faintest) continue;
        ramps[at] = rampNumber;
        levels[at] = clamp(level, 0, 1);
      }
    });
  }

  /** Blackens the mask and one pixel round it. */
  private outline(mask: Mask): void {
    const { ramps, width } = this;
    const blacken = (y: number, left: number, right: number): void => {
      if (y >= 0) ramps.fill(BLACK, y * width + left, y * width + right);
    };
    this.eachRun(mask, (y, left, right) => {
      blacken(y - 1, left, right);
      blacken(y, Math.max(0, left - 1), Math.min(width, right + 1));
      blacken(y + 1, left, right);
    });
  }

  private round(mask: Mask, depth: number): void {
    const { levels, width } = this;
    this.eachRun(mask, (y, left, right) => {
      for (let x = left, at = y * width + left; x < right; x++, at++) {
        let change = 0;
        for (let reach = 1; reach <= depth; reach++) {
          if (!hasInk(mask, x - mask.x - reach, y - mask.y - reach)) change += RELIEF.lit;
          if (!hasInk(mask, x - mask.x + reach, y - mask.y + reach)) change -= RELIEF.shaded;
        }
        levels[at] = clamp((levels[at] ?? 0) + change / depth, 0, 1);
      }
    });
  }

  /** Visits each unbroken run of the mask's pixels on the canvas. `right` is just past its end. */
  private eachRun(mask: Mask, visit: (y: number, left: number, right: number) => void): void {
    const end = Math.min(this.width, mask.x + mask.width);
    const bottom = Math.min(this.height, mask.y + mask.height);
    for (let y = Math.max(0, mask.y); y < bottom; y++) {
      const start = (y - mask.y) * mask.width - mask.x;
      for (let x = Math.max(0, mask.x); x < end; x++) {
        const left = x;
        while (x < end && mask.bits[start + x]) x++;
        if (x > left) visit(y, left, x);
      }
    }
  }
}
