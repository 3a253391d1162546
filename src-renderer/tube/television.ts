import type { Intent } from '../model/intent';
import { collapse, DARK, STEADY, warmUp, type Deflection } from './deflection';
import type { Size } from '../model/framebuffer';
import { pixelUnder, type Point } from './geometry';
import { Light } from './light';
import type { Look } from './look';
import type { Frame } from './painter';
import { drawReflection } from './reflection';
import { Tube, type Renderer } from './tube';
import { Video, type Scene } from './video';

/** All that decides the picture, apart from the time. */
export interface Programme extends Scene {
  readonly look: Look;
}

/** After this many time constants the phosphor has nothing left to show. */
const FADED = 6;
const REFLECTION_LAG_MS = 30;
const FRAME_MS = 1000 / 60;

function deflectionOf({ view, look, calm, switchedAt }: Programme, now: number): Deflection {
  const isOff = view.kind === 'off';
  if (calm || look.sharp) return isOff ? DARK : STEADY;
  return (isOff ? collapse : warmUp)(now - switchedAt);
}

/** Draws a programme on demand: once for each change, and not at all while nothing moves. */
export class Television {
  private readonly tube: Tube;
  private readonly video = new Video();
  private readonly light = new Light();
  private programme: Programme | null = null;
  /** The frame on the screen, or null if it must be drawn again whatever the next one is. */
  private shown: Frame | null = null;
  private frameRequest: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private reflectionTimer: ReturnType<typeof setTimeout> | undefined;
  private changedAt = -Infinity;
  private drawnAt = -Infinity;

  constructor(
    host: HTMLElement,
    fullEffect: boolean,
    private readonly bezel: CanvasRenderingContext2D | null,
    private readonly onDrawn: (renderer: Renderer) => void,
  ) {
    this.tube = new Tube(host, fullEffect, () => this.redraw());
  }

  show(programme: Programme): void {
    this.programme = programme;
    this.requestFrame();
  }

  resize(size: Size): void {
    this.tube.resize(size);
    this.redraw();
  }

  /** What lies under a point of the glass, given in shares of its width and height. */
  intentAt(share: Point): Intent | undefined {
    const { picture } = this.video;
    if (!picture || !this.programme) return undefined;
    const { size } = this.tube;
    const at = { x: share.x * size.width, y: share.y * size.height };
    const curvature = this.tube.curvatureOf(this.programme.look);
    const { x, y } = pixelUnder(at, size, picture.raster, curvature);
    return picture.hotspots.findLast(
      (spot) => x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height,
    )?.intent;
  }

  private redraw(): void {
    this.shown = null;
    this.requestFrame();
  }

  private requestFrame(): void {
    clearTimeout(this.timer);
    this.frameRequest ??= requestAnimationFrame(() => {
      this.frameRequest = null;
      if (this.tube.isBehind) this.requestFrame();
      else if (this.programme) this.update(this.programme, performance.now());
    });
  }

  private update(programme: Programme, now: number): void {
    const { pixels, changed, nextChangeIn } = this.video.advance(programme, now);
    const look = this.tube.shown(programme.look);
    const deflection = deflectionOf(programme, now);
    if (changed) this.changedAt = now;
    // An idle tube is still being refreshed, so its last picture is at most a frame old.
    const age = changed ? FRAME_MS : now - this.drawnAt;
    const isFading = now - this.changedAt < look.persistenceMs * FADED;
    const afterglow = isFading ? Math.exp(-age / look.persistenceMs) : 0;

    const { shown } = this;
    const isAlike =
      shown?.deflection === deflection &&
      shown.pixels.raster === pixels.raster &&
      shown.afterglow + afterglow === 0 &&
      JSON.stringify(shown.look) === JSON.stringify(look);
    if (changed || !isAlike) {
      if (changed) this.light.shineFrom(pixels, changed);
      const { light } = this;
      const { signal } = programme.machine;
      this.draw({
        pixels,
        light,
        look,
        signal,
        deflection,
        afterglow,
        changed: isAlike ? changed : undefined,
      });
      this.drawnAt = now;
    }

    if (isFading || (deflection !== STEADY && deflection !== DARK)) this.requestFrame();
    else if (nextChangeIn < Infinity)
      this.timer = setTimeout(() => this.requestFrame(), nextChangeIn);
  }

  private reflect(): void {
    if (this.bezel && this.shown) drawReflection(this.bezel, this.shown);
  }

  /** The faint reflection can trail the picture, which leaves the key's frame to the tube. */
  private reflectSoon(): void {
    this.reflectionTimer ??= setTimeout(() => {
      this.reflectionTimer = undefined;
      this.reflect();
    }, REFLECTION_LAG_MS);
  }

  private draw(frame: Frame): void {
    this.shown = frame;
    this.tube.draw(frame);
    if (frame.deflection === STEADY) this.reflectSoon();
    else this.reflect();
    this.onDrawn(this.tube.renderer);
  }
}
