// Proportional type, in the machine's own font.
import { EXACT, NEAR, symbolIn } from '../../../src-shared/signs';
import type { Rect } from '../../model/framebuffer';
import { MASKED, PLAIN_SIGNS } from '../../model/text';
import type { Font } from '../display/font';
import { CELL_HEIGHT, inWholeCells, rightOf } from './area';
import { drawing } from './drawings';
import { kept, keptLayout } from './kept';
import type { Sheet } from './sheet';
import type { Art, Paint, Skin, TypeSize } from './skin';
import { doubled, stretched, trimmedGlyph, type Sprite } from './sprite';

/** Each size is made from the one font. */
const SIZES = {
  small: { gap: 1, space: 3, enlarge: (sprite: Sprite): Sprite => sprite },
  tall: { gap: 1, space: 4, enlarge: (sprite: Sprite): Sprite => stretched(sprite, 1, 2) },
  large: { gap: 2, space: 6, enlarge: doubled },
  huge: {
    gap: 2,
    space: 8,
    enlarge: (sprite: Sprite): Sprite => stretched(doubled(doubled(sprite)), 0.75, 1),
  },
};

const HEIGHTS: Record<TypeSize, number> = { small: 8, tall: 16, large: 16, huge: 32 };

export interface TextStyle {
  readonly size?: TypeSize;
  readonly align?: 'left' | 'centre' | 'right';
}

/** A machine's font in each size. A letter's sprite is made when it is first needed. */
export function lettersOf(font: Font): Skin['letters'] {
  return kept((size: TypeSize) =>
    kept((character: string) => SIZES[size].enlarge(trimmedGlyph(font(character)))),
  );
}

const MARK_SIGNS: Record<string, 'exact' | 'near'> = { [EXACT]: 'exact', [NEAR]: 'near' };
const MARK_AMONG_WORDS = 7;

/** A letter or a symbol, and its distance in pixels from the start of the line. */
type PlacedCharacter = { readonly x: number } & (
  { readonly sprite: Sprite } | { readonly token: Art }
);

interface LaidOutLine {
  readonly characters: readonly PlacedCharacter[];
  readonly width: number;
}

/** A symbol has its own colours, so it is moved right to fill a whole cell. */
const layOutLine = keptLayout((skin: Skin, words: string, size: TypeSize): LaidOutLine => {
  const { gap, space } = SIZES[size];
  const letterOf = skin.letters(size);
  const characters: PlacedCharacter[] = [];
  let x = 0;
  let width = 0;
  for (const character of words) {
    const symbol = symbolIn(character);
    const mark = MARK_SIGNS[character];
    if (character === ' ') {
      x += space;
    } else if (symbol || character === MASKED) {
      x = inWholeCells(skin, Math.max(width, x - 2));
      characters.push({
        x,
        token: symbol ? skin.token(symbol) : [{ sprite: drawing('mask'), paint: skin.inks.cover }],
      });
      width = x + skin.cellWidth;
      x = width + gap;
    } else {
      const sprite = mark
        ? skin.mark(mark, MARK_AMONG_WORDS).sprite
        : letterOf(PLAIN_SIGNS[character] ?? character);
      characters.push({ x, sprite });
      width = x + sprite.width;
      x = width + gap;
    }
  }
  return { characters, width };
});

export const widthOf = (skin: Skin, words: string, size: TypeSize = 'small'): number =>
  layOutLine(skin, words, size).width;

export const widest = (skin: Skin, texts: readonly string[]): number =>
  Math.max(0, ...texts.map((words) => widthOf(skin, words)));

/** The first of these sizes at which the words fit. */
export const sizeToFit = (
  skin: Skin,
  words: string,
  room: number,
  sizes: readonly TypeSize[],
): TypeSize => sizes.find((size) => widthOf(skin, words, size) <= room) ?? 'small';

function shortened(sheet: Sheet, words: string, room: number, size: TypeSize): string {
  let shown = words;
  while (shown && widthOf(sheet.skin, `${shown}..`, size) > room) shown = shown.slice(0, -1);
  sheet.leftOut.push(words.slice(shown.length));
  return `${shown}..`;
}

/** Writes one line, centred vertically in `area`. Text that is too long is cut, and ends in "..". */
export function write(
  sheet: Sheet,
  words: string,
  area: Rect,
  paint: Paint,
  style: TextStyle = {},
): void {
  const { skin } = sheet;
  const { size = 'small', align = 'left' } = style;
  const whole = layOutLine(skin, words, size);
  const { characters, width } =
    whole.width <= area.width
      ? whole
      : layOutLine(skin, shortened(sheet, words, area.width, size), size);
  if (characters.length === 0) return;

  const height = HEIGHTS[size];
  const spare = area.width - width;
  let x = area.x + { left: 0, centre: spare >> 1, right: spare }[align];
  let y = area.y + ((area.height - height) >> 1);
  if (characters.some((character) => 'token' in character)) {
    x -= x % skin.cellWidth;
    y -= y % CELL_HEIGHT;
  }
  for (const character of characters) {
    const layers = 'token' in character ? character.token : [{ sprite: character.sprite, paint }];
    for (const layer of layers)
      sheet.stamp(layer, { x: x + character.x, y: y + ((height - layer.sprite.height) >> 1) });
  }
  // Capitals fill six of a letter's eight lines.
  sheet.figures.push({
    x,
    y: y + height / 8,
    width,
    height: (height * 6) / 8,
    kind: 'words',
    name: words,
  });
}

/** A number that ends a sentence stays with the word before it. */
const BETWEEN_WORDS = / (?!\d+\.(?: |$))/;

/** Wraps text at double spaces if it can, then between words, and inside a word only if it must. */
export const linesOf = keptLayout((skin: Skin, words: string, room: number): readonly string[] => {
  const fits = (line: string): boolean => widthOf(skin, line) <= room;
  const breakAt = (whole: string, [separator = '', ...finer]: readonly string[]): string[] => {
    const lines: string[] = [];
    for (const part of whole.split(separator === ' ' ? BETWEEN_WORDS : separator)) {
      const joined = `${lines.at(-1) ?? ''}${separator}${part}`;
      if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
      else lines.push(...(fits(part) || separator === '' ? [part] : breakAt(part, finer)));
    }
    return lines;
  };
  return words
    .split('\n')
    .flatMap((line) => (fits(line) ? [line] : breakAt(line, ['  ', ' ', ''])));
});

/** With dots after the words, which lead the eye across to a value. */
export function writeWithLeader(sheet: Sheet, words: string, area: Rect, paint: Paint): void {
  const DOT_PITCH = 4;
  const baseline = area.y + (area.height >> 1) + 2;
  const end = area.x + widthOf(sheet.skin, words) + DOT_PITCH;
  write(sheet, words, area, paint);
  for (let x = end - (end % DOT_PITCH); x < rightOf(area) - DOT_PITCH / 2; x += DOT_PITCH) {
    sheet.fill({ x, y: baseline, width: 1, height: 1 }, paint);
  }
}
