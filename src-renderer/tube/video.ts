import { Stopwatch } from '../machines/display/moment';
import type { Picture } from '../machines/display/picture';
import type { Machine } from '../machines/machine';
import type { View } from '../model/view';
import { Framebuffer, type Rect } from '../model/framebuffer';

/** What a machine paints from. Times are by `performance.now()`. */
export interface Scene {
  readonly machine: Machine;
  readonly view: View;
  readonly calm: boolean;
  readonly highContrast: boolean;
  readonly movedAt: number;
  readonly inputAt: number;
  readonly switchedAt: number;
}

export interface Field {
  readonly pixels: Framebuffer;
  readonly changed?: Rect;
  /** Milliseconds until the same scene would look different. */
  readonly nextChangeIn: number;
}

/** The machine's video output: a scene as pixels, and which of them are new. */
export class Video {
  picture: Picture | undefined;
  private pixels: Framebuffer | null = null;

  advance(scene: Scene, now: number): Field {
    const { machine, view, calm, highContrast } = scene;
    // A collapsing tube still shows the last picture it was sent.
    if (view.kind === 'off' && this.pixels) return { pixels: this.pixels, nextChangeIn: Infinity };

    const watches = {
      sinceMove: new Stopwatch(now - scene.movedAt),
      sinceInput: new Stopwatch(now - scene.inputAt),
      sincePower: new Stopwatch(now - scene.switchedAt),
    };
    const picture = machine.paint(view, { ...watches, calm, highContrast });
    if (this.pixels?.raster !== picture.raster) this.pixels = new Framebuffer(picture.raster);
    const changed = picture.render(this.pixels, this.picture);
    this.picture = picture;
    const nextChangeIn = Math.min(...Object.values(watches).map((watch) => watch.nextChangeIn));
    return { pixels: this.pixels, changed, nextChangeIn };
  }
}
