// The techniques that go straight from the rows to a fact, each list from the easiest on.
import type { Technique } from '../technique';
import { CHANGED_SLOTS, ONE_CHANGE, SAME_SYMBOLS, SYMBOL_SWAP } from './comparing';
import { ALL_THERE, COUNTING, MARKS_USED_UP, NO_MARKS } from './counting';
import { ALL_ALIKE, SHARED_OUT } from './exact-marks';
import { ALL_PLACED, FILLING_UP, LAST_PLACE, NO_ROOM } from './from-notes';
import { HIGH_OR_LOW } from './ordering';
import { MUST_BE_EXACT, NONE_IN_PLACE, NOTHING_NEAR } from './placing';
import { LEFTOVERS, TOTALS } from './totals';
import { NO_WIN, twoWitnesses } from './unsure-rows';

/** The most obvious readings of a row come even before the techniques that use only the notes. */
export const WITH_ONE_ROW: readonly Technique[] = [
  NO_MARKS,
  ALL_THERE,
  HIGH_OR_LOW,
  ALL_ALIKE,
  NONE_IN_PLACE,
  LAST_PLACE,
  ALL_PLACED,
  MUST_BE_EXACT,
  MARKS_USED_UP,
  NOTHING_NEAR,
  COUNTING,
  NO_ROOM,
  FILLING_UP,
  LEFTOVERS,
  NO_WIN,
];

/** Those of them that read a row, and not the notes alone. */
export const ROW_READINGS = WITH_ONE_ROW.filter(({ difficulty }) => difficulty === 'one-row');

export const WITH_TWO_ROWS: readonly Technique[] = [TOTALS, SYMBOL_SWAP, CHANGED_SLOTS];

/** Pairs of rows that are far easier to read than those of `WITH_TWO_ROWS`. */
export const WITH_LIKE_ROWS: readonly Technique[] = [
  ONE_CHANGE,
  SAME_SYMBOLS,
  SHARED_OUT,
  twoWitnesses(ROW_READINGS),
];

export const DIRECT: readonly Technique[] = [...WITH_ONE_ROW, ...WITH_LIKE_ROWS, ...WITH_TWO_ROWS];
