import {
  allLines,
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
import type { Sprite } from './sprite';

/** With no sprite, the whole area is painted. */
interface Stroke extends Rect {
  readonly sprite: Sprite | null;
  readonly paint: Paint;
}

const isSamePaint = (one: Paint, other: Paint): boolean =>
  one === other || (one.length === other.length && one.every((shade, at) => shade === other[at]));

function isSame(one: Stroke, other: Stroke | undefined): boolean {
  if (one.sprite !== other?.sprite) return false;
  const isSamePlace =
    one.x === other.x &&
    one.y === other.y &&
    one.width === other.width &&
    one.height === other.height;
  return isSamePlace && isSamePaint(one.paint, other.paint);
}

function areSame(one: readonly Stroke[] = [], other: readonly Stroke[] = []): boolean {
  return one.length === other.length && one.every((stroke, at) => isSame(stroke, other[at]));
}

/** The place of some text, a piece or a drawing. Tests check that no two overlap. */
interface Figure extends Rect {
  readonly kind: 'words' | 'piece' | 'drawing';
  readonly name: string;
}

/** A picture kept as a list of fills and sprites. Coordinates start inside the border, at the top left. */
export class Sheet implements Picture {
  readonly raster: Raster;
  readonly hotspots: Hotspot[] = [];
  readonly figures: Figure[] = [];
  /** The words that there was no room for. */
  readonly leftOut: string[] = [];
  border: (line: number) => Rgb;
  private readonly strokes: Stroke[] = [];
  /** The strokes that touch each row of cells. */
  private readonly strokesByRow: Stroke[][] = [];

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
    this.add({ x, y, width, height, sprite: null, paint });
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
    this.add({ x, y, width: sprite.width, height: sprite.height, sprite, paint });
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

  linesUnlike(before: Picture): Lines[] {
    const { paper } = this.raster;
    if (!(before instanceof Sheet) || !this.hasSameBackground(before))
      return [allLines(this.raster)];
    const unlike: Lines[] = [];
    for (let row = 0; row < paper.height / CELL_HEIGHT; row++) {
      if (areSame(this.strokesByRow[row], before.strokesByRow[row])) continue;
      const top = paper.y + row * CELL_HEIGHT;
      const above = unlike.at(-1)?.bottom === top ? unlike.pop() : undefined;
      unlike.push({ top: above?.top ?? top, bottom: top + CELL_HEIGHT });
    }
    return unlike;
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

  private add(stroke: Stroke): void {
    this.strokes.push(stroke);
    const first = Math.max(0, Math.floor(stroke.y / CELL_HEIGHT));
    for (let row = first; row * CELL_HEIGHT < bottomOf(stroke); row++)
      (this.strokesByRow[row] ??= []).push(stroke);
  }

  private hasSameBackground(other: Sheet): boolean {
    if (other.skin !== this.skin) return false;
    for (let line = 0; line < this.raster.height; line++)
      if (other.border(line) !== this.border(line)) return false;
    return true;
  }
}
