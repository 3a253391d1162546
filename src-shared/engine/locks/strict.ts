// Strict: each guess must be a code that still fits.
import { OPEN, type OfferedLock } from './lock';

export const STRICT: OfferedLock = {
  ...OPEN,
  refusal({ rowsAgainst }) {
    const rows = rowsAgainst();
    return rows.length > 0 ? { kind: 'does-not-fit', rows } : null;
  },
  allowedAmong(guesses, { fitting }) {
    const allowed = new Set(fitting);
    return guesses.filter((guess) => allowed.has(guess));
  },
  tries: { easy: 10, classic: 10, super: 12, bulls: 10 },
  takesOwnRules: true,
};
