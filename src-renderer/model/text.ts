// Words on the tube are plain strings. Symbols and marks are private-use characters in them, which
// each machine draws, and a screen reader names, in its own way.
import type { Code } from '../../src-shared/engine/code';
import type { Score } from '../../src-shared/engine/score';

const FIRST_SYMBOL = 0xe000;
const MOST_SYMBOLS = 10;
export const EXACT = '\ue010';
export const NEAR = '\ue011';
export const NO_MARK = '\ue012';
export const MASKED = '\ue013';
export const RULED_OUT = '\ue014';

/** The signs that no machine has a drawing of its own for. */
export const PLAIN_SIGNS: Record<string, string> = {
  [NO_MARK]: '-',
  [MASKED]: 'X',
  [RULED_OUT]: '-',
};

export const symbolText = (symbol: number): string => String.fromCharCode(FIRST_SYMBOL + symbol);
export const codeText = (code: Code): string => code.map(symbolText).join('');
export const marksOf = ({ exact, near }: Score): string[] => [
  ...Array<string>(exact).fill(EXACT),
  ...Array<string>(near).fill(NEAR),
];

/** The symbol that a character stands for, or 0. */
export function symbolIn(character: string): number {
  const symbol = character.charCodeAt(0) - FIRST_SYMBOL;
  return symbol >= 1 && symbol <= MOST_SYMBOLS ? symbol : 0;
}

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrapText(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, 'gu');
  return text.split('\n').flatMap((part) => part.match(line)?.map((s) => s.trimEnd()) ?? ['']);
}
