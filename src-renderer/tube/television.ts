import type { Field, Point, Raster, Size } from '../model/framebuffer';
import { collapse, DARK, STEADY, warmUp, type Deflection } from './deflection';
import { pixelUnder, projectionOf } from './geometry';
import { SpilledLight } from './light';
import type { Look, Signal } from './look';
import type { Frame } from './painter';
import { drawReflection } from './reflection';
import { Tube, type Renderer } from './tube';

/** All that decides the picture, apart from the time. */
interface TubeInput {
  /** Gives the pixels to show at a time, by `performance.now()`. */
  readonly fieldAt: (now: number) => Field;
  /** Names the machine that is plugged in, which may send more than one raster. */
  readonly source: string;
  readonly signal: Signal;
  readonly look: Look;
  readonly isCloseUp: boolean;
  /** Reduced motion: the tube neither warms up nor collapses. */
  readonly calm: boolean;
  readonly isOn: boolean;
  /** When the tube last came on or went off. */
  readonly switchedAt: number;
}

/** After this many time constants the phosphor has nothing left to show. */
const FADED = 6;
const REFLECTION_LAG_MS = 30;
const FRAME_MS = 1000 / 60;

function deflectionOf({ isOn, look, calm, switchedAt }: TubeInput, now: number): Deflection {
  if (calm || look.sharp) return isOn ? STEADY : DARK;
  return (isOn ? warmUp : collapse)(now - switchedAt);
}

/** Draws once for each change, and not at all while nothing moves. */
export class Television {
  private readonly tube: Tube;
  private readonly light = new SpilledLight();
  private readonly bezel = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true });
  private input: TubeInput | null = null;
  private raster: Raster | null = null;
  private drawnSource: string | null = null;
  /** The frame on the screen, or null if it must be drawn again whatever the next one is. */
  private shown: Frame | null = null;
  private frameRequest: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private reflectionTimer: ReturnType<typeof setTimeout> | undefined;
  private changedAt = -Infinity;
  private drawnAt = -Infinity;

  constructor(
    fullEffect: boolean,
    private readonly onDrawn: (renderer: Renderer) => void,
  ) {
    this.tube = new Tube(fullEffect, () => this.redraw());
  }

  /** Puts the picture and its reflection in the page. */
  install(glass: HTMLElement, reflection: HTMLElement): void {
    glass.append(this.tube.canvas);
    if (this.bezel) reflection.append(this.bezel.canvas);
  }

  /** Draws now, without waiting for the next animation frame. */
  drawAtOnce(): void {
    if (this.input) this.update(this.input, performance.now());
  }

  show(input: TubeInput): void {
    this.input = input;
    this.requestFrame();
  }

  resize(size: Size): void {
    this.tube.resize(size);
    this.redraw();
  }

  /** The machine's pixel under a point of the glass, which is given in shares of its width and height. */
  pixelAt(share: Point): Point | undefined {
    if (!this.raster || !this.input) return undefined;
    const size: Size = this.tube.canvas;
    const at = { x: share.x * size.width, y: share.y * size.height };
    return pixelUnder(at, projectionOf(this.raster, size, this.input));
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
      else this.drawAtOnce();
    });
  }

  private update(input: TubeInput, now: number): void {
    if (this.tube.stepUp()) this.shown = null;
    const { pixels, changed, nextChangeIn } = input.fieldAt(now);
    this.raster = pixels.raster;
    const { source, signal, isCloseUp } = input;
    const look = this.tube.shown(input.look, isCloseUp);
    const deflection = deflectionOf(input, now);
    const hasChanged = changed.length > 0;
    if (hasChanged) this.changedAt = now;
    // An idle tube is still being refreshed, so its last picture is at most a frame old.
    const age = hasChanged ? FRAME_MS : now - this.drawnAt;
    const isFading = now - this.changedAt < look.persistenceMs * FADED;
    const afterglow = isFading ? Math.exp(-age / look.persistenceMs) : 0;

    const { shown } = this;
    const isAlike =
      shown?.pixels.raster === pixels.raster &&
      shown.isCloseUp === isCloseUp &&
      shown.afterglow + afterglow === 0 &&
      JSON.stringify(shown.look) === JSON.stringify(look);
    if (hasChanged || !isAlike || shown.deflection !== deflection) {
      if (hasChanged) this.light.shineFrom(pixels, changed);
      const { light } = this;
      this.draw({
        pixels,
        light,
        look,
        signal,
        deflection,
        isCloseUp,
        afterglow,
        changed: isAlike ? changed : undefined,
      });
      this.drawnAt = now;
      // Switching machine also redraws the cabinet, which slows this frame, so it must not count.
      if (source !== this.drawnSource) this.tube.restartGpuTimer();
      this.drawnSource = source;
    }

    if (isFading || (deflection !== STEADY && deflection !== DARK)) this.requestFrame();
    else if (nextChangeIn < Infinity)
      this.timer = setTimeout(() => this.requestFrame(), nextChangeIn);
  }

  private reflect(): void {
    if (this.bezel && this.shown) drawReflection(this.bezel, this.shown);
  }

  /** The faint reflection is drawn a little later, so that it does not delay the response to a key. */
  private reflectSoon(): void {
    this.reflectionTimer ??= setTimeout(() => {
      this.reflectionTimer = undefined;
      this.reflect();
    }, REFLECTION_LAG_MS);
  }

  private draw(frame: Frame): void {
    const isFirst = this.drawnAt === -Infinity;
    this.shown = frame;
    // The first reflection waits for the GPU, so it must come before the GPU has shaders to compile.
    if (frame.deflection === STEADY && !isFirst) this.reflectSoon();
    else this.reflect();
    this.tube.draw(frame);
    this.onDrawn(this.tube.renderer);
  }
}
