import { resize } from './canvas';
import { CanvasPainter } from './canvas-painter';
import type { Size } from '../model/framebuffer';
import type { Look } from './look';
import { Pace } from './pace';
import type { Frame, Painter } from './painter';
import { WebGlPainter } from './webgl-painter';

export type Renderer = 'webgl' | '2d';

/** A GPU that needs longer than these for a frame steps down: first to a lighter look, then to 2D. */
const SLOWEST_MS = { full: 50, light: 120 };
/** Three output pixels a line still carry clean scanlines. */
const LIGHT_HEIGHT = 720;
/** The 2D path draws on the CPU where there is no GPU, so its picture has a largest size. */
const LARGEST_2D_HEIGHT = 1200;

interface Surface {
  readonly canvas: HTMLCanvasElement;
  readonly painter: Painter;
  readonly pace?: Pace;
}

function newCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.dataset.tube = '';
  return canvas;
}

/** Keeps a picture on the screen with the best painter that works: WebGL, a lighter WebGL, or 2D. */
export class Tube {
  private surface: Surface;
  private light = false;
  private wanted: Size = { width: 1, height: 1 };

  /** With `fullEffect` a slow GPU never steps down. `onChange` asks for the picture to be drawn again. */
  constructor(
    host: HTMLElement,
    private readonly fullEffect: boolean,
    private readonly onChange: () => void,
  ) {
    this.surface = this.openWebGl() ?? this.open2d();
    host.append(this.surface.canvas);
  }

  get renderer(): Renderer {
    return this.surface.pace ? 'webgl' : '2d';
  }

  /** Whether the GPU is still busy with earlier frames. */
  get isBehind(): boolean {
    return this.surface.pace?.isBehind ?? false;
  }

  get size(): Size {
    return this.surface.canvas;
  }

  /** In device pixels. */
  resize(size: Size): void {
    this.wanted = size;
    this.surface.pace?.restart();
  }

  /** What is left of a look on the painter in use. */
  shown(look: Look): Look {
    if (this.renderer === '2d') return { ...look, persistenceMs: 0 };
    if (!this.light) return look;
    const mask = this.wanted.height > LIGHT_HEIGHT ? 0 : look.mask;
    return { ...look, mask, misconvergence: 0, persistenceMs: 0 };
  }

  /** How far the picture is bent, or null if it is shown in sharp pixels. */
  curvatureOf(look: Look): number | null {
    if (look.sharp) return null;
    return this.renderer === 'webgl' ? look.curvature : 0;
  }

  draw(frame: Frame): void {
    const { canvas, painter, pace } = this.surface;
    const largest = !pace ? LARGEST_2D_HEIGHT : this.light ? LIGHT_HEIGHT : Infinity;
    const scale = frame.look.sharp ? 1 : Math.min(1, largest / this.wanted.height);
    const { width, height } = this.wanted;
    // A window can have no size yet when its first frame is drawn.
    const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
    resize(canvas, { width: scaled(width), height: scaled(height) });
    try {
      painter.draw(frame);
      pace?.follow();
    } catch (error) {
      if (!pace) throw error;
      console.warn('WebGL failed, so the picture is drawn in 2D.', error);
      this.dropTo2d();
    }
  }

  private openWebGl(): Surface | null {
    const canvas = newCanvas();
    const gl = canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      powerPreference: 'low-power',
    });
    if (!gl) return null;
    // A lost context often never comes back, so the game does not wait for it.
    canvas.addEventListener('webglcontextlost', () => this.dropTo2d());
    return { canvas, painter: new WebGlPainter(gl), pace: new Pace(gl, (ms) => this.judge(ms)) };
  }

  /** A canvas that has given a WebGL context cannot give a 2D one, so this takes a new canvas. */
  private open2d(): Surface {
    const canvas = newCanvas();
    const context = canvas.getContext('2d');
    if (!context) throw new Error('Canvas 2D is not available');
    canvas.addEventListener('contextrestored', this.onChange);
    return { canvas, painter: new CanvasPainter(context) };
  }

  private judge(frameMs: number): void {
    if (this.fullEffect || frameMs <= SLOWEST_MS[this.light ? 'light' : 'full']) return;
    if (this.light) {
      this.dropTo2d();
    } else {
      this.light = true;
      this.surface.pace?.restart();
      this.onChange();
    }
  }

  private dropTo2d(): void {
    if (this.renderer === '2d') return;
    const { canvas } = this.surface;
    this.surface = this.open2d();
    canvas.replaceWith(this.surface.canvas);
    this.onChange();
  }
}
