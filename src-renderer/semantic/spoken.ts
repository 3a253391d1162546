import { EXACT, NEAR, STAR, symbolIn } from '../../src-shared/signs';
import { MASKED, NO_MARK, RULED_OUT } from '../model/text';

/** `spoken`, for the machine in use. */
export type Aloud = (text: string) => string;

const SIGN_NAMES: Record<string, string> = {
  [EXACT]: 'exact mark',
  [NEAR]: 'near mark',
  [NO_MARK]: 'no mark',
  [MASKED]: 'hidden',
  [RULED_OUT]: 'ruled out',
};

const pluralOf = (name: string): string => (/sh?$/.test(name) ? `${name} signs` : `${name}s`);

/** Words from the tube, with their symbols, marks and stars named for a screen reader. */
export function spoken(text: string, symbolNames: readonly string[]): string {
  if (!/[\ue001-\ue014★☆]/.test(text)) return text;
  const nameOf = (character: string): string =>
    SIGN_NAMES[character] ?? symbolNames[symbolIn(character) - 1] ?? '';
  return text
    .replace(/[\ue001-\ue014]s\b/g, (symbols) => pluralOf(nameOf(symbols.charAt(0))))
    .replace(/[\ue001-\ue014]+/g, (run) => Array.from(run, nameOf).join(', '))
    .replace(/[★☆]{2,}/g, (run) => `${run.split(STAR).length - 1} of ${run.length} stars`)
    .replace(/★ (\d+)\/(\d+)/g, '$1 of $2 stars')
    .replaceAll(STAR, ' star');
}

/** Lines of the tube as prose: one that ends with no punctuation gets a full stop. */
export const asProse = (lines: readonly string[]): string =>
  lines.map((line) => (/[.,:!?]$/.test(line) ? line : `${line}.`)).join(' ');
