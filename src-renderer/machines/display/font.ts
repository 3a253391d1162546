import { range } from '../../../src-shared/numbers';
import type { Glyph } from '../../model/framebuffer';

export type Font = (character: string) => Glyph;

export const BLANK: Glyph = Array<number>(8).fill(0);
export const invert = (glyph: Glyph): Glyph => glyph.map((row) => ~row & 0xff);

/** Each line of a font file is a character, then its rows of `#` and `.`, which start one pixel in. */
function parseLine(line: string): [string, Glyph] {
  const [character = '', ...rows] = line.split(' ');
  const bits = (row = ''): number =>
    parseInt(row.replace(/#/g, '1').replace(/\./g, '0').padEnd(7, '0'), 2);
  return [character, [0, ...range(7).map((index) => bits(rows[index]))]];
}

const PLAIN_LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');
const IGNORING_ACCENTS = new Intl.Collator('en', { sensitivity: 'case' });

/** Unlike taking the character apart, this knows that Ł is an L and Ø an O. */
const plainLetterOf = (character: string): string =>
  PLAIN_LETTERS.find((letter) => IGNORING_ACCENTS.compare(letter, character) === 0) ?? '?';

export function parseFont(sheet: string): Font {
  const lines = sheet.split('\n').filter((line) => line !== '');
  const glyphs = new Map([[' ', BLANK], ...lines.map(parseLine)]);
  // A file's path or a player's initials may hold any letter. Accents are dropped, and other unknown letters show as "?".
  return (character) => glyphs.get(character) ?? glyphs.get(plainLetterOf(character)) ?? BLANK;
}
