// Stiff: a guess differs from the row before in at most two slots. The first row is free.
import { changedSlots } from '../code';
import { OPEN, type OfferedLock } from './lock';

const MOST_CHANGES = 2;

export const STIFF: OfferedLock = {
  ...OPEN,
  refusal({ guess, before = guess }) {
    const changes = changedSlots(before, guess).length;
    return changes > MOST_CHANGES
      ? { kind: 'too-many-changes', changes, most: MOST_CHANGES }
      : null;
  },
  allowedAmong: (guesses, { space, before }) =>
    before === undefined
      ? guesses
      : guesses.filter((guess) => space.changesBetween(before, guess) <= MOST_CHANGES),
  rowsToReach: (changes) => Math.max(1, Math.ceil(changes / MOST_CHANGES)),
  carriesRow: true,
  tries: { easy: 8, classic: 9, super: 12, bulls: 11 },
};
