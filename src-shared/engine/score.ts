import type { Code } from './code';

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

/** The index of the first row that rules this code out as the secret, or -1. */
export function contradictedRow(rows: readonly Row[], code: Code): number {
  return rows.findIndex((row) => {
    const { exact, near } = scoreGuess(code, row.guess);
    return exact !== row.exact || near !== row.near;
  });
}
