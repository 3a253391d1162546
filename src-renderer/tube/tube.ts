import type { Size } from '../model/framebuffer';
import { resize } from './canvas';
import { CanvasPainter } from './canvas-painter';
import { pictureSize } from './geometry';
import type { Look } from './look';
import type { Frame, Painter } from './painter';
import { GpuTimer, QualityLadder, type Quality } from './quality';
import { WebGlPainter } from './webgl-painter';

export type Renderer = 'webgl' | '2d';

const MOST_LINES: Record<Quality, number> = {
  full: Infinity,
  // Three output pixels a line still carry clean scanlines.
  light: 720,
  // The 2D path draws on the CPU where there is no GPU.
  '2d': 1200,
};

interface Surface {
  readonly canvas: HTMLCanvasElement;
  readonly painter: Painter;
  readonly timer?: GpuTimer;
}

function newCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.dataset.tube = '';
  return canvas;
}

/** Keeps a picture on the screen with the best painter that works: WebGL, a lighter WebGL, or 2D. */
export class Tube {
  private surface: Surface;
  private readonly quality = new QualityLadder();
  private wanted: Size = { width: 1, height: 1 };

  /** With `fullEffect` a slow GPU never steps down. `onChange` asks for the picture to be drawn again. */
  constructor(
    private readonly fullEffect: boolean,
    private readonly onChange: () => void,
  ) {
    this.surface = this.openWebGl() ?? this.open2d();
  }

  get renderer(): Renderer {
    return this.surface.timer ? 'webgl' : '2d';
  }

  /** Whether the GPU is still busy with earlier frames. */
  get isBehind(): boolean {
    return this.surface.timer?.isBehind ?? false;
  }

  /** A new painter brings a new canvas, which takes this one's place in the page. */
  get canvas(): HTMLCanvasElement {
    return this.surface.canvas;
  }

  /** In device pixels. */
  resize(size: Size): void {
    this.wanted = size;
    this.restartGpuTimer();
  }

  /** For when the GPU has other work, so that the frames so far say nothing of its speed. */
  restartGpuTimer(): void {
    this.surface.timer?.restart();
  }

  /** Tries a better picture again, if it is time to. Says whether the picture has changed. */
  stepUp(): boolean {
    const before = this.quality.current;
    this.quality.retry(performance.now());
    if (this.quality.current === before) return false;
    const surface = before === '2d' ? this.openWebGl() : this.surface;
    if (surface) this.use(surface);
    else this.loseWebGl();
    return surface !== null;
  }

  /** The look without the effects that the current quality leaves out. */
  shown(look: Look, isCloseUp: boolean): Look {
    if (this.renderer === '2d') return { ...look, persistenceMs: 0 };
    if (this.quality.current === 'full') return look;
    const mask = pictureSize(this.wanted, isCloseUp).height > MOST_LINES.light ? 0 : look.mask;
    return { ...look, mask, misconvergence: 0, persistenceMs: 0 };
  }

  draw(frame: Frame): void {
    const { canvas, painter, timer } = this.surface;
    const largest = MOST_LINES[timer ? this.quality.current : '2d'];
    const picture = pictureSize(this.wanted, frame.isCloseUp);
    const scale = frame.look.sharp ? 1 : Math.min(1, largest / picture.height);
    const { width, height } = this.wanted;
    // A window can have no size yet when its first frame is drawn.
    const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
    resize(canvas, { width: scaled(width), height: scaled(height) });
    try {
      painter.draw(frame);
      timer?.follow();
    } catch (error) {
      if (!timer) throw error;
      console.warn('WebGL failed, so the picture is drawn in 2D.', error);
      this.loseWebGl();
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
    // A lost context often never comes back, so the next try is with a new one.
    canvas.addEventListener('webglcontextlost', () => {
      if (canvas === this.surface.canvas) this.loseWebGl();
    });
    return {
      canvas,
      painter: new WebGlPainter(gl),
      timer: new GpuTimer(gl, (ms) => this.judge(ms)),
    };
  }

  /** A canvas that has given a WebGL context cannot give a 2D one, so this takes a new canvas. */
  private open2d(): Surface {
    const canvas = newCanvas();
    const context = canvas.getContext('2d');
    if (!context) throw new Error('Canvas 2D is not available');
    canvas.addEventListener('contextrestored', this.onChange);
    return { canvas, painter: new CanvasPainter(context) };
  }

  private use(surface: Surface): void {
    this.restartGpuTimer();
    if (surface !== this.surface) this.surface.canvas.replaceWith(surface.canvas);
    this.surface = surface;
  }

  private judge(frameMs: number): void {
    const before = this.quality.current;
    if (!this.fullEffect) this.quality.judge(frameMs, performance.now());
    if (this.quality.current === before) return;
    this.use(this.quality.current === '2d' ? this.open2d() : this.surface);
    this.onChange();
  }

  /** A lost context is tried again on a timer. A slow one waits until the picture next changes. */
  private loseWebGl(): void {
    setTimeout(this.onChange, this.quality.lose(performance.now()));
    if (this.renderer === '2d') return;
    this.use(this.open2d());
    this.onChange();
  }
}
