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
import type { Theme } from '../../model/theme';
import type { Hotspot, Picture } from '../display/picture';
import { keepAccentsClear } from './accents';
import { bottomOf, CELL_HEIGHT, centreOf, inset, rightOf } from './area';
import type { Art, Layer, Paint } from './art';
import type { Colours, PlateLook } from './decor';
import { scaledDrawing, type DrawingName, type Scale } from './drawings';
import { layOutLine, TYPE_HEIGHTS, widthOf } from './lettering';
import type { Ink, Skin, TypeSize } from './skin';
import type { Sprite } from './sprite';
import { areSame, type Stroke } from './stroke';
import { keepTailsClear } from './tails';

/** The place of some text, a piece or a drawing. Tests check that no two overlap. */
interface Figure extends Rect {
  readonly kind: 'words' | 'piece' | 'drawing';
  readonly name: string;
  /** The letters of some words, so that tests can tell how well they stand out. */
  readonly letters?: readonly Stroke[];
}

export type Align = 'left' | 'centre' | 'right';

/** A picture kept as a list of fills and sprites. Coordinates start inside the border, at the top left. */
export class Sheet implements Picture {
  readonly raster: Raster;
  readonly hotspots: Hotspot[] = [];
  readonly figures: Figure[] = [];
  /** The words that there was no room for. */
  readonly leftOut: string[] = [];
  border: (line: number) => Rgb;
  /** What the inks' names stand for. It changes with the background that is being painted on. */
  colours: Colours;
  private readonly strokes: Stroke[] = [];
  /** The strokes that touch each row of cells. */
  private readonly strokesByRow: Stroke[][] = [];

  constructor(
    readonly skin: Skin,
    readonly theme: Theme = 'play',
  ) {
    this.colours = skin;
    this.raster = skin.raster;
    this.border = () => skin.border('usual');
  }

  cells(column: number, row: number, columns: number, rows: number): Rect {
    const [across, down] = [this.skin.cellWidth, CELL_HEIGHT];
    return { x: column * across, y: row * down, width: columns * across, height: rows * down };
  }

  paintOf(ink: Ink): Paint {
    if (typeof ink !== 'string') return ink;
    return ink === 'ground' ? [this.colours.ground] : this.colours.inks[ink];
  }

  fill({ x, y, width, height }: Rect, ink: Ink): void {
    this.add({ x, y, width, height, sprite: null, paint: this.paintOf(ink) });
  }

  /** Like `fill`, with the corner pixels left out. */
  slab(area: Rect, ink: Ink): void {
    const { x, y, width, height } = area;
    this.fill(area, ink);
    for (const across of [x, x + width - 1]) {
      for (const down of [y, y + height - 1])
        this.fill({ x: across, y: down, width: 1, height: 1 }, 'ground');
    }
  }

  frame(area: Rect, ink: Ink): void {
    this.slab(area, ink);
    this.fill(inset(area, 1), 'ground');
  }

  /** The face of a button or a card, in whole cells. Returns the ink for whatever stands on it. */
  plate(area: Rect, look: Partial<PlateLook> = {}): Paint {
    const { theme = this.theme, isSelected, tone } = look;
    return this.skin.decor.plate(this, { theme, isSelected, tone }, area);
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

  /** Like `place`, in one ink. */
  draw(sprite: Sprite, area: Rect, ink: Ink): void {
    this.place([{ sprite, paint: this.paintOf(ink) }], area);
  }

  /** A drawing, stretched to make up for a machine whose pixels are not square. */
  trueToShape(name: DrawingName, scale: Scale = 1): Sprite {
    return scaledDrawing(name, this.skin.cellWidth, scale);
  }

  /** Writes one line, centred vertically in `area`. Text that is too long is cut, and ends in "..". */
  write(
    words: string,
    area: Rect,
    ink: Ink,
    size: TypeSize = 'small',
    align: Align = 'left',
  ): void {
    const { skin } = this;
    const whole = layOutLine(skin, words, size);
    const { characters, width } =
      whole.width <= area.width
        ? whole
        : layOutLine(skin, this.shortened(words, area.width, size), size);
    if (characters.length === 0) return;

    const paint = this.paintOf(ink);
    const height = TYPE_HEIGHTS[size];
    const spare = area.width - width;
    let x = area.x + { left: 0, centre: spare >> 1, right: spare }[align];
    let y = area.y + ((area.height - height) >> 1);
    if (characters.some((character) => 'token' in character)) {
      x -= x % skin.cellWidth;
      y -= y % CELL_HEIGHT;
    }
    const letters: Stroke[] = [];
    const stampInLine = (sprite: Sprite, along: number, shades: Paint): void => {
      const top = y + ((height - sprite.height) >> 1);
      const stroke = {
        x: x + along,
        y: top,
        width: sprite.width,
        height: sprite.height,
        sprite,
        paint: shades,
      };
      this.add(stroke);
      if (shades === paint) letters.push(stroke);
    };
    for (const character of characters) {
      if ('sprite' in character) stampInLine(character.sprite, character.x, paint);
      else for (const layer of character.token) stampInLine(layer.sprite, character.x, layer.paint);
    }
    // Capitals fill six of a letter's eight lines.
    const line = height / 8;
    this.figures.push({
      x,
      y: y + line,
      width,
      height: 6 * line,
      kind: 'words',
      name: words,
      letters,
    });
  }

  writeCentred(words: string, area: Rect, ink: Ink, size?: TypeSize): void {
    this.write(words, area, ink, size, 'centre');
  }

  writeRight(words: string, area: Rect, ink: Ink, size?: TypeSize): void {
    this.write(words, area, ink, size, 'right');
  }

  /** With dots after the words, which lead the eye across to a value. */
  writeWithLeader(words: string, area: Rect, ink: Ink): void {
    const DOT_PITCH = 4;
    const baseline = area.y + (area.height >> 1) + 2;
    const end = area.x + widthOf(this.skin, words) + DOT_PITCH;
    this.write(words, area, ink);
    for (let x = end - (end % DOT_PITCH); x < rightOf(area) - DOT_PITCH / 2; x += DOT_PITCH)
      this.fill({ x, y: baseline, width: 1, height: 1 }, ink);
  }

  link({ x, y, width, height }: Rect, intent: Intent): void {
    const { paper } = this.raster;
    this.hotspots.push({ x: paper.x + x, y: paper.y + y, width, height, intent });
  }

  /** Call it last, since only then is it known what lies under and over each line of words. */
  finished(): this {
    // Accents give way first: that changes one letter, where a blocked tail changes its whole line.
    for (const keepClear of [keepAccentsClear, keepTailsClear]) {
      for (const { letters } of this.figures)
        if (letters) keepClear(letters, this.strokesByRow, this.skin.ground);
    }
    return this;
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

  private shortened(words: string, room: number, size: TypeSize): string {
    let shown = words;
    while (shown && widthOf(this.skin, `${shown}..`, size) > room) shown = shown.slice(0, -1);
    this.leftOut.push(words.slice(shown.length));
    return `${shown}..`;
  }

  private hasSameBackground(other: Sheet): boolean {
    if (other.skin !== this.skin) return false;
    for (let line = 0; line < this.raster.height; line++)
      if (other.border(line) !== this.border(line)) return false;
    return true;
  }
}
