// Words on the tube are plain strings, with private-use characters for symbols and marks.
import type { Marks } from '../../src-shared/engine/score';
import { MOST_STARS } from '../../src-shared/course/standing';
import { marksOf, type Mark } from '../../src-shared/play/purpose';
import { EXACT, NEAR, NO_STAR, STAR, symbolText } from '../../src-shared/signs';
import type { LegendEntry, PaletteKey, Piece, Prompt } from './board-view';

export const NO_MARK = '\ue012';
export const MASKED = '\ue013';
export const RULED_OUT = '\ue014';

/** The signs that no machine has a drawing of its own for. */
export const PLAIN_SIGNS: Record<string, string> = {
  [NO_MARK]: '-',
  [MASKED]: 'X',
  [RULED_OUT]: '-',
};

export const MARK_TEXTS: Record<Mark, string> = { exact: EXACT, near: NEAR, none: NO_MARK };

export const SIGN_TEXTS: Record<LegendEntry['sign'], string> = {
  ...MARK_TEXTS,
  higher: '↑',
  lower: '↓',
};

/** All that a row shows, from left to right. */
export const signsOf = (marks: Marks): LegendEntry['sign'][] => [
  ...marksOf(marks),
  ...(marks.order ? [marks.order] : []),
];

/** Empty if there are no marks. */
export const scoreText = (marks: Marks): string =>
  signsOf(marks)
    .map((sign) => SIGN_TEXTS[sign])
    .join(' ');

export const starsText = (stars: number): string => STAR.repeat(stars).padEnd(MOST_STARS, NO_STAR);

/** One character, or none for an empty slot. */
export function pieceText(piece: Piece): string {
  switch (piece.kind) {
    case 'symbol':
      return symbolText(piece.symbol);
    case 'mark':
      return MARK_TEXTS[piece.mark];
    case 'hidden':
      return MASKED;
    case 'empty':
      return '';
  }
}

export const paletteKeyText = ({ piece, isRuledOut }: PaletteKey): string =>
  isRuledOut ? RULED_OUT : pieceText(piece);

export const legendText = ({ sign, meaning }: LegendEntry): string =>
  `${SIGN_TEXTS[sign]} ${meaning.join(', ')}`;

/** A masked symbol counts as one. */
export const hasSymbols = (words: string): boolean => /[\ue001-\ue00a\ue013]/.test(words);

/** `Intl` puts these in numbers and dates. */
export const NO_BREAK_SPACES = '\u00a0\u202f';

/** One character for each letter that is seen. In a macOS file name, an accent is a character of its own. */
export const composed = (text: string): string => text.normalize('NFC').replace(/\p{Mark}/gu, '');

const IN_WORD = `[\\S${NO_BREAK_SPACES}]`;

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrapText(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?!${IN_WORD})|${IN_WORD}{${width}}`, 'gu');
  return composed(text)
    .split('\n')
    .flatMap((part) => part.match(line)?.map((s) => s.trimEnd()) ?? ['']);
}

export const promptText = (prompt: Prompt): string =>
  prompt.map(({ cap, text }) => (cap ? `${cap}: ${text}` : text)).join('');
