import { range } from '../../../src-shared/numbers';
import {
  allLines,
  enclose,
  type Framebuffer,
  type Lines,
  type Point,
  type Raster,
  type Rect,
  type Rgb,
} from '../../model/framebuffer';
import type { Intent } from '../../model/intent';
import type { Hotspot, Picture } from '../display/picture';
import { bottomOf, CELL_HEIGHT, centreOf, inset } from './area';
import type { Art, Layer, Paint, Skin } from './skin';
import { unlikeStrokes, type Stroke } from './stroke';

/** Something to be read, which nothing else may lie over. */
export interface Figure extends Rect {
  readonly kind: 'words' | 'piece' | 'drawing';
  readonly name: string;
}

/** A picture made of strokes on the paper, whose top left corner is their origin. */
export class Sheet implements Picture {
  readonly raster: Raster;
  readonly hotspots: Hotspot[] = [];
  readonly figures: Figure[] = [];
  /** The words that there was no room for. */
  readonly leftOut: string[] = [];
  border: (line: number) => Rgb;
  private readonly strokes: Stroke[] = [];

  constructor(readonly skin: Skin) {
    this.raster = skin.raster;
    this.border = () => skin.border('usual');
  }

  cells(column: number, row: number, columns: number, rows: number): Rect {
    const { cellWidth } = this.skin;
    return {
      x: column * cellWidth,
      y: row * CELL_HEIGHT,
      width: columns * cellWidth,
      height: rows * CELL_HEIGHT,
    };
  }

  fill({ x, y, width, height }: Rect, paint: Paint): void {
    this.strokes.push({ x, y, width, height, sprite: null, paint });
  }

  /** Like `fill`, with the corner pixels left out. */
  slab(area: Rect, paint: Paint): void {
    const { x, y, width, height } = area;
    const ground = [this.skin.ground];
    this.fill(area, paint);
    for (const across of [x, x + width - 1]) {
      for (const down of [y, y + height - 1])
        this.fill({ x: across, y: down, width: 1, height: 1 }, ground);
    }
  }

  frame(area: Rect, paint: Paint): void {
    this.slab(area, paint);
    this.fill(inset(area, 1), [this.skin.ground]);
  }

  stamp({ sprite, paint }: Layer, { x, y }: Point): void {
    this.strokes.push({ x, y, width: sprite.width, height: sprite.height, sprite, paint });
  }

  /** Draws in the middle of `area`. */
  place(art: Art, area: Rect, kind: Figure['kind'] = 'drawing', name = ''): void {
    const { width, height } = art[0].sprite;
    const at = centreOf(area, { width, height });
    for (const layer of art) this.stamp(layer, at);
    this.figures.push({ x: at.x, y: at.y, width, height, kind, name });
  }

  link({ x, y, width, height }: Rect, intent: Intent): void {
    const { paper } = this.raster;
    this.hotspots.push({ x: paper.x + x, y: paper.y + y, width, height, intent });
  }

  linesUnlike(before: Picture): Lines {
    const { paper, height } = this.raster;
    const hasSameGround =
      before instanceof Sheet &&
      before.skin === this.skin &&
      range(height).every((line) => before.border(line) === this.border(line));
    if (!hasSameGround) return allLines(this.raster);
    const unlike = unlikeStrokes(this.strokes, before.strokes).reduce<Rect | undefined>(
      enclose,
      undefined,
    );
    return unlike
      ? { top: paper.y + unlike.y, bottom: paper.y + bottomOf(unlike) }
      : { top: 0, bottom: 0 };
  }

  drawOn(target: Framebuffer, { top, bottom } = allLines(this.raster)): void {
    const { raster } = this;
    const { paper } = raster;
    for (let y = top; y < bottom; y++) {
      target.fill({ x: 0, y, width: raster.width, height: 1 }, this.border(y));
      if (y >= paper.y && y < bottomOf(paper))
        target.fill({ x: paper.x, y, width: paper.width, height: 1 }, this.skin.ground);
    }
    for (const { x, y, width, height, sprite, paint } of this.strokes) {
      const area = { x: paper.x + x, y: paper.y + y, width, height };
      if (area.y < bottom && bottomOf(area) > top) target.shade(area, paint, sprite?.bits);
    }
  }
}
