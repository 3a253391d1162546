// Words on the tube are plain strings. Symbols and marks are private-use characters in them, which
// each machine draws, and a screen reader names, in its own way.
import type { Code } from '../../src-shared/engine/code';
import type { Row, Score } from '../../src-shared/engine/score';

const FIRST_SYMBOL = 0xe000;
const MOST_SYMBOLS = 10;
export const EXACT = '\ue010';
export const NEAR = '\ue011';
export const NO_MARK = '\ue012';
export const MASKED = '\ue013';
export const RULED_OUT = '\ue014';

/** What both machines show for the last three. */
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

export function spoken(text: string, symbolNames: readonly string[]): string {
  const names: Record<string, string> = {
    [EXACT]: 'exact mark',
    [NEAR]: 'near mark',
    [NO_MARK]: 'no mark',
    [MASKED]: 'hidden',
    [RULED_OUT]: 'ruled out',
  };
  const nameOf = (character: string): string =>
    names[character] ?? symbolNames[symbolIn(character) - 1] ?? '';
  return text.replace(/[\ue001-\ue014]+/g, (run) => Array.from(run, nameOf).join(', '));
}

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${counted(count)} ${count === 1 ? one : many}`;

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrapText(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, 'gu');
  return text.split('\n').flatMap((part) => part.match(line)?.map((s) => s.trimEnd()) ?? ['']);
}

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

export const rowText = (row: Row): string =>
  `${codeText(row.guess)}  ${marksOf(row).join(' ') || NO_MARK}`;

export const counted = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A game code in groups that are easy to read out: `ABC-DEF`, `ABC-DEFG` or `ABC-DEF-GHJK`. */
export const spacedCode = (code: string): string =>
  code.replace(/^(.{3})(.{3}(?=.{2}))?(.+)$/u, (_, ...[a, b, c]: (string | undefined)[]) =>
    [a, b, c].filter(Boolean).join('-'),
  );
