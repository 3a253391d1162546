import { range } from '../../../src-shared/numbers';
import type { Glyph } from '../../model/framebuffer';

export type Font = (character: string) => Glyph;

export const BLANK: Glyph = Array<number>(8).fill(0);
export const invert = (glyph: Glyph): Glyph => glyph.map((row) => ~row & 0xff);

/** A line of a sheet is a character, then its rows of `#` and `.`, drawn one pixel in from the corner. */
function parseLine(line: string): [string, Glyph] {
  const [character = '', ...rows] = line.split(' ');
  const bits = (row = ''): number =>
    parseInt(row.replace(/#/g, '1').replace(/\./g, '0').padEnd(7, '0'), 2);
  return [character, [0, ...range(7).map((index) => bits(rows[index]))]];
}

export function parseFont(sheet: string): Font {
  const lines = sheet.split('\n').filter((line) => line !== '');
  const glyphs = new Map([[' ', BLANK], ...lines.map(parseLine)]);
  // A file's path may hold any letter: an accented one loses its accent, the rest are queried.
  return (character) =>
    glyphs.get(character) ??
    glyphs.get(character.normalize('NFD').charAt(0)) ??
    glyphs.get('?') ??
    BLANK;
}
