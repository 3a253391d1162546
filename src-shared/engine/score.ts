import { codeFromText, codeToText, type Code } from './code';

export interface Score {
  /** Right symbol, right slot. */
  readonly exact: number;
  /** Right symbol, wrong slot. */
  readonly near: number;
}

export interface Row extends Score {
  readonly guess: Code;
}

export function scoreGuess(secret: Code, guess: Code): Score {
  const exact = guess.filter((symbol, slot) => symbol === secret[slot]).length;
  const unmatched = [...secret];
  for (const symbol of guess) {
    const slot = unmatched.indexOf(symbol);
    if (slot >= 0) unmatched.splice(slot, 1);
  }
  return { exact, near: secret.length - unmatched.length - exact };
}

/** A guess with its marks, as files and the levels write it: "1122 2,0". */
export const rowToText = ({ guess, exact, near }: Row): string =>
  `${codeToText(guess)} ${exact},${near}`;

/** Any other text becomes a row whose guess no rules allow. */
export function rowFromText(text: string): Row {
  const [, digits = '', exact, near] = /^(\d+) (\d),(\d)$/.exec(text) ?? [];
  return { guess: codeFromText(digits), exact: Number(exact), near: Number(near) };
}

export const scoredRow = (secret: Code, guess: Code): Row => ({
  guess,
  ...scoreGuess(secret, guess),
});
