import { codeFromText, codeToText, type Code } from './code';

export interface Score {
  /** Right symbol, right slot. */
  readonly exact: number;
  /** Right symbol, wrong slot. */
  readonly near: number;
}

/** Where the code lies from a guess. Codes compare slot by slot from the left, as numbers do. */
export type Order = 'higher' | 'lower';

/** What a row shows. With no lock, that is its score. */
export interface Marks extends Partial<Score> {
  readonly order?: Order;
}

/** All that a row could be told. A guess that is the code has no order. */
export type Truth = Score & Marks;

export interface Row extends Marks {
  readonly guess: Code;
}

export type ScoredRow = Row & Score;

export function scoreGuess(secret: Code, guess: Code): Score {
  const exact = guess.filter((symbol, slot) => symbol === secret[slot]).length;
  const unmatched = [...secret];
  for (const symbol of guess) {
    const slot = unmatched.indexOf(symbol);
    if (slot >= 0) unmatched.splice(slot, 1);
  }
  return { exact, near: secret.length - unmatched.length - exact };
}

export function truthOf(secret: Code, guess: Code): Truth {
  const slot = guess.findIndex((symbol, index) => symbol !== secret[index]);
  const order = (secret[slot] ?? 0) > (guess[slot] ?? 0) ? 'higher' : 'lower';
  return { ...scoreGuess(secret, guess), ...(slot >= 0 && { order }) };
}

/** How many exact and near marks show. */
export const markCount = ({ exact = 0, near = 0 }: Marks): number => exact + near;

export const isMarked = ({ exact }: Marks): boolean => exact !== undefined;

export const hasScore = (row: Row): row is ScoredRow => isMarked(row) && row.near !== undefined;

export const sameMarks = (one: Marks, other: Marks): boolean =>
  one.exact === other.exact && one.near === other.near && one.order === other.order;

export const marksOfRow = ({ guess, ...marks }: Row): Marks => marks;

/** "2,0", "2" or "2,higher". Empty where nothing shows. */
export const marksToText = ({ exact, near, order }: Marks): string =>
  [exact, near, order].filter((part) => part !== undefined).join();

/** Null for any other text. */
export function marksFromText(text: string): Marks | null {
  const [, exact, near, order] = /^(\d+)(?:,(\d+))?(?:,(higher|lower))?$/i.exec(text) ?? [];
  if (exact === undefined) return null;
  return {
    exact: Number(exact),
    ...(near !== undefined && { near: Number(near) }),
    ...(order !== undefined && { order: order.toLowerCase() as Order }),
  };
}

/** A guess with its marks, as files and the levels write it: "1122 2,0". */
export const rowToText = (row: Row): string => `${codeToText(row.guess)} ${marksToText(row)}`;

/** Any other text becomes a row whose guess no rules allow. */
export function rowFromText(text: string): Row {
  const [digits = '', ...rest] = text.split(' ');
  const marks = marksFromText(rest.join(' '));
  return { guess: marks ? codeFromText(digits) : [], ...marks };
}

export const scoredRow = (secret: Code, guess: Code): ScoredRow => ({
  guess,
  ...scoreGuess(secret, guess),
});
