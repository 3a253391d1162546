import type { Code } from './code';

export interface Score {
  /** Right symbol, right slot. */
  readonly exact: number;
  /** Right symbol, wrong slot. */
  readonly near: number;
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
