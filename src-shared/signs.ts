// Inside words, symbols and marks are private-use characters, which each machine draws, and a screen
// reader names, in its own way.

const FIRST_SYMBOL = 0xe000;
const MOST_SYMBOLS = 10;

export const EXACT = '\ue010';
export const NEAR = '\ue011';

export const symbolText = (symbol: number): string => String.fromCharCode(FIRST_SYMBOL + symbol);

export const codeText = (code: readonly number[]): string => code.map(symbolText).join('');

export const STAR = '★';
export const NO_STAR = '☆';

/** Words as the course's data writes them: `{12}` is two symbols, and ■ and □ are the marks. */
export const withSigns = (words: string): string =>
  words
    .replace(/\{(\d+)\}/g, (_, digits: string) =>
      codeText(Array.from(digits, (digit) => Number(digit) || MOST_SYMBOLS)),
    )
    .replaceAll('■', EXACT)
    .replaceAll('□', NEAR);

/** The symbol that a character stands for, or 0. */
export function symbolIn(character: string): number {
  const symbol = character.charCodeAt(0) - FIRST_SYMBOL;
  return symbol >= 1 && symbol <= MOST_SYMBOLS ? symbol : 0;
}
