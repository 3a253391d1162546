import type { Intent } from '../input/intent';
import { Stopwatch } from '../machines/display/moment';
import type { Picture } from '../machines/display/picture';
import type { Machine } from '../machines/machine';
import type { View } from '../screens/view';
import { collapse, DARK, STEADY, warmUp, type Deflection } from './deflection';
import { Framebuffer, type Size } from './framebuffer';
import { pixelUnder, type Point } from './geometry';
import { Light } from './light';
import type { Look } from './look';
import { drawReflection } from './reflection';
import { Tube, type Renderer } from './tube';

/** All that decides the picture, apart from the time. Times are by `performance.now()`. */
export interface Programme {
  readonly machine: Machine;
  readonly view: View;
  readonly look: Look;
  readonly calm: boolean;
  readonly highContrast: boolean;
  readonly movedAt: number;
  readonly inputAt: number;
  readonly switchedAt: number;
}

/** After this many time constants the phosphor has nothing left to show. */
const FADED = 7;
const FRAME_MS = 1000 / 60;

/** Draws a programme on demand: once for each change, and not at all while nothing moves. */
export class Television {
  private readonly tube: Tube;
  private readonly light = new Light();
  private programme: Programme | null = null;
  private picture: Picture | null = null;
  private pixels: Framebuffer | null = null;
  private glow: OffscreenCanvas | null = null;
  private frameRequest: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private repaintAt = 0;
  private paintedAt = -Infinity;
  private drawnAt = -Infinity;

  constructor(
    host: HTMLElement,
    private readonly bezel: CanvasRenderingContext2D | null,
    private readonly onDrawn: (renderer: Renderer) => void,
  ) {
    this.tube = new Tube(host, () => this.requestFrame());
  }

  show(programme: Programme): void {
    this.programme = programme;
    this.repaintAt = 0;
    this.requestFrame();
  }

  resize(size: Size): void {
    this.tube.resize(size);
    this.requestFrame();
  }

  /** What lies under a point of the glass, given in shares of its width and height. */
  intentAt(share: Point): Intent | undefined {
    if (!this.picture || !this.programme) return undefined;
    const { size } = this.tube;
    const at = { x: share.x * size.width, y: share.y * size.height };
    const curvature = this.tube.curvatureOf(this.programme.look);
    const { x, y } = pixelUnder(at, size, this.picture.raster, curvature);
    return this.picture.hotspots.findLast(
      (spot) => x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height,
    )?.intent;
  }

  private requestFrame(): void {
    clearTimeout(this.timer);
    this.frameRequest ??= requestAnimationFrame(() => {
      this.frameRequest = null;
      if (this.programme) this.draw(this.programme, performance.now());
    });
  }

  private draw(programme: Programme, now: number): void {
    const { machine, view } = programme;
    // A collapsing tube still shows the last picture it was sent.
    if (now >= this.repaintAt && !(view.kind === 'off' && this.pixels)) this.paint(programme, now);
    if (!this.pixels || !this.glow) return;

    const look = this.tube.shown(programme.look);
    const deflection = deflectionOf(programme, now);
    // An idle tube is still being refreshed, so its last picture is at most a frame old.
    const age = this.paintedAt === now ? FRAME_MS : now - this.drawnAt;
    const isFading = now - this.paintedAt < look.persistenceMs * FADED;
    const afterglow = isFading ? Math.exp(-age / look.persistenceMs) : 0;
    const { signal } = machine;
    const frame = { pixels: this.pixels, light: this.glow, look, signal, deflection, afterglow };
    this.tube.draw(frame);
    if (this.bezel) drawReflection(this.bezel, frame);
    this.drawnAt = now;
    this.onDrawn(this.tube.renderer);

    if (isFading || (deflection !== STEADY && deflection !== DARK)) this.requestFrame();
    else if (view.kind !== 'off' && this.repaintAt < Infinity) {
      this.timer = setTimeout(() => this.requestFrame(), this.repaintAt - now);
    }
  }

  private paint(programme: Programme, now: number): void {
    const { machine, view, calm, highContrast } = programme;
    const watches = {
      sinceMove: new Stopwatch(now - programme.movedAt),
      sinceInput: new Stopwatch(now - programme.inputAt),
      sincePower: new Stopwatch(now - programme.switchedAt),
    };
    const picture = machine.paint(view, { ...watches, calm, highContrast });
    if (this.pixels?.raster !== picture.raster) this.pixels = new Framebuffer(picture.raster);
    picture.render(this.pixels);
    this.picture = picture;
    this.glow = this.light.of(this.pixels);
    this.paintedAt = now;
    this.repaintAt = now + Math.min(...Object.values(watches).map((watch) => watch.nextChangeIn));
  }
}

function deflectionOf({ view, look, calm, switchedAt }: Programme, now: number): Deflection {
  const isOff = view.kind === 'off';
  if (calm || look.sharp) return isOff ? DARK : STEADY;
  return (isOff ? collapse : warmUp)(now - switchedAt);
}
