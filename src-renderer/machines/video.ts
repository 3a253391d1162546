import { NEVER } from '../../src-shared/play/active-game';
import { allLines, Framebuffer, type Field, type Point, type Rect } from '../model/framebuffer';
import type { Intent } from '../model/intent';
import { boardIn, type PaintedView, type View } from '../model/view';
import { Stopwatch } from './display/moment';
import type { Picture } from './display/picture';
import { paint, type Machine } from './machine';

/** What a machine paints from. Times are by `performance.now()`. */
export interface Scene {
  readonly machine: Machine;
  readonly view: View;
  readonly calm: boolean;
  readonly highContrast: boolean;
  readonly inputAt: number;
  readonly switchedAt: number;
}

const contains = ({ x, y, width, height }: Rect, point: Point): boolean =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

/** The machine's video output: a scene as pixels, and which of them are new. */
export class Video {
  private last: { pixels: Framebuffer; spare: Framebuffer; picture: Picture } | null = null;
  /** Whether the last picture is of a screen that has gone. */
  private isStale = false;

  fieldAt(scene: Scene, now: number): Field {
    const { machine, view, calm, highContrast } = scene;
    const { last } = this;
    // A collapsing tube still shows the last picture it was sent.
    this.isStale = view.kind === 'off' || (view.kind === 'page' && view.isFleeting === true);
    if (this.isStale && last) return { pixels: last.pixels, changed: [], nextChangeIn: Infinity };

    const board = boardIn(view);
    const show =
      view.kind === 'page'
        ? (view.poster ?? view.heist ?? view.blocks.find((block) => block.kind === 'lock'))
        : undefined;
    const watches = {
      sinceMove: new Stopwatch(now - (board?.movedAt ?? show?.shownAt ?? NEVER)),
      sinceEdit: new Stopwatch(now - (board?.entry?.placed.at ?? NEVER)),
      sinceSentence: new Stopwatch(now - (board?.telling?.since ?? NEVER)),
      sinceInput: new Stopwatch(now - scene.inputAt),
      sincePower: new Stopwatch(now - scene.switchedAt),
    };
    const painted: PaintedView = view.kind === 'off' ? { kind: 'boot' } : view;
    const picture = paint(machine, painted, { ...watches, calm, highContrast });
    const reusable = last?.pixels.raster === picture.raster ? last : undefined;
    const pixels = reusable?.pixels ?? new Framebuffer(picture.raster);
    const spare = reusable?.spare ?? new Framebuffer(picture.raster);
    const unlike = reusable && picture.linesUnlike?.(reusable.picture);
    const changed = (unlike ?? [allLines(picture.raster)]).flatMap((lines) => {
      picture.drawOn(spare, lines);
      return pixels.copyFrom(spare, lines);
    });
    this.last = { pixels, spare, picture };
    const nextChangeIn = Math.min(...Object.values(watches).map((watch) => watch.nextChangeIn));
    return { pixels, changed, nextChangeIn };
  }

  /** What a click on this pixel of the last picture means. */
  intentAt(pixel: Point): Intent | undefined {
    if (this.isStale) return undefined;
    return this.last?.picture.hotspots.findLast((hotspot) => contains(hotspot, pixel))?.intent;
  }
}
