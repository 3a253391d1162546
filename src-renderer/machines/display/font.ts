import { range } from '../../../src-shared/numbers';
import type { Glyph } from '../../model/framebuffer';
import { NO_BREAK_SPACES } from '../../model/text';

export interface Font {
  (character: string): Glyph;
  /** False if the character is shown as a plain letter or a "?", for want of a glyph. */
  readonly has: (character: string) => boolean;
}

export const BLANK: Glyph = Array<number>(8).fill(0);
export const invert = (glyph: Glyph): Glyph => glyph.map((row) => ~row & 0xff);

/**
 * Each line of a font file is a character, then its rows of `#` and `.`, which start one pixel in and one down.
 * A letter with an accent above has all eight rows, and then a second line, for its lowered form.
 */
function parseLine(line: string): [string, Glyph] {
  const [character = '', ...rows] = line.split(' ');
  const bits = (row = ''): number =>
    parseInt(row.replace(/#/g, '1').replace(/\./g, '0').padEnd(7, '0'), 2);
  const fromTop = rows.length === 8 ? rows : ['', ...rows];
  return [character, range(8).map((index) => bits(fromTop[index]))];
}

const PLAIN_LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');
const IGNORING_ACCENTS = new Intl.Collator('en', { sensitivity: 'case' });

/** Unlike taking the character apart, this knows that Ł is an L and Ø an O. */
const plainLetterOf = (character: string): string =>
  PLAIN_LETTERS.find((letter) => IGNORING_ACCENTS.compare(letter, character) === 0) ?? '?';

/** Signs that `Intl` and typographers use, each with the one that it is drawn as. */
const STAND_INS = [
  ...Array.from(NO_BREAK_SPACES, (space) => [space, ' '] as const),
  ['\u2212', '-'],
  ['\u2013', '-'],
] as const;

const LOWERED = new WeakMap<Glyph, Glyph>();

/** An accented letter, squeezed to leave the cell's top line blank as all others do. Any other glyph stays as it is. */
export const loweredGlyph = (glyph: Glyph): Glyph => LOWERED.get(glyph) ?? glyph;

export function parseFont(sheet: string): Font {
  const lines = sheet.split('\n').filter((line) => line !== '');
  const glyphs = new Map([[' ', BLANK]]);
  for (const [character, glyph] of lines.map(parseLine)) {
    const usual = glyphs.get(character);
    if (usual) LOWERED.set(usual, glyph);
    else glyphs.set(character, glyph);
  }
  for (const [sign, drawnAs] of STAND_INS) glyphs.set(sign, glyphs.get(drawnAs) ?? BLANK);
  // A file's path or a player's initials may hold any letter. Other languages' accents are dropped, and other unknown letters show as "?".
  const glyphOf = (character: string): Glyph =>
    glyphs.get(character) ?? glyphs.get(plainLetterOf(character)) ?? BLANK;
  return Object.assign(glyphOf, { has: (character: string): boolean => glyphs.has(character) });
}
