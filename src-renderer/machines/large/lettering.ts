// Proportional type, in the machine's own font.
import { EXACT, NEAR, symbolIn } from '../../../src-shared/signs';
import type { Glyph } from '../../model/framebuffer';
import { composed, MASKED, NO_BREAK_SPACES, PLAIN_SIGNS } from '../../model/text';
import { loweredGlyph, type Font } from '../display/font';
import { enlargedCapital, withLowerForms } from './accents';
import { inWholeCells } from './area';
import type { Art } from './art';
import { drawing } from './drawings';
import { kept, keptLayout } from './kept';
import type { Skin, TypeSize } from './skin';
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

export const TYPE_HEIGHTS: Record<TypeSize, number> = { small: 8, tall: 16, large: 16, huge: 32 };

const ACUTE = '\u0301';

/** A machine's font in each size. A letter's sprite is made when it is first needed. */
export function lettersOf(font: Font): Skin['letters'] {
  function letterOf(character: string, size: TypeSize): Sprite {
    const sized = (glyph: Glyph): Sprite => SIZES[size].enlarge(trimmedGlyph(glyph));
    const glyph = font(character);
    if (loweredGlyph(glyph) === glyph) return sized(glyph);
    const lowered = sized(loweredGlyph(glyph));
    if (size === 'small' || character === character.toLowerCase())
      return withLowerForms(sized(glyph), lowered);
    const [plain = '', accent] = character.normalize('NFD');
    const isSlanted = accent === ACUTE;
    const accented = sized(isSlanted ? font('Ó') : glyph);
    return enlargedCapital({ plain: sized(font(plain)), accented, isSlanted }, lowered);
  }
  return kept((size: TypeSize) => kept((character: string) => letterOf(character, size)));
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
export const layOutLine = keptLayout((skin: Skin, words: string, size: TypeSize): LaidOutLine => {
  const { gap, space } = SIZES[size];
  const letterOf = skin.letters(size);
  const characters: PlacedCharacter[] = [];
  let x = 0;
  let width = 0;
  for (const character of composed(words)) {
    const symbol = symbolIn(character);
    const mark = MARK_SIGNS[character];
    if (character === ' ' || NO_BREAK_SPACES.includes(character)) {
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

/** The widest cell in each column of a table. */
export function columnWidths(skin: Skin, rows: readonly (readonly string[])[]): number[] {
  const cellsIn = (column: number): string[] => rows.map((row) => row[column] ?? '');
  return (rows[0] ?? []).map((_, column) => widest(skin, cellsIn(column)));
}

/** The first of these sizes at which the words fit. */
export const sizeToFit = (
  skin: Skin,
  words: string,
  room: number,
  sizes: readonly TypeSize[],
): TypeSize => sizes.find((size) => widthOf(skin, words, size) <= room) ?? 'small';

/** A number that ends a sentence stays with the word before it. */
const BETWEEN_WORDS = / (?!\d+\.(?: |$))/;

/** Where a line may end, best first, and what stands there if it does not. */
const BREAKS: readonly (readonly [at: string | RegExp, joint: string])[] = [
  ['  ', '  '],
  [BETWEEN_WORDS, ' '],
  [/(?<=[/\\-])/, ''],
  ['', ''],
];

/** Wraps text at double spaces if it can, then between words, then after a slash or a dash, and elsewhere only if it must. */
export const linesOf = keptLayout((skin: Skin, words: string, room: number): readonly string[] => {
  const fits = (line: string): boolean => widthOf(skin, line) <= room;
  const breakAt = (whole: string, [best, ...finer]: typeof BREAKS): string[] => {
    if (!best || fits(whole)) return [whole];
    const [at, joint] = best;
    const lines: string[] = [];
    for (const part of whole.split(at)) {
      const joined = `${lines.at(-1) ?? ''}${joint}${part}`;
      if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
      else lines.push(...breakAt(part, finer));
    }
    return lines;
  };
  return composed(words)
    .split('\n')
    .flatMap((line) => breakAt(line, BREAKS));
});
