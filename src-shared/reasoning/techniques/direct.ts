// The techniques that go straight from the rows to a fact, each list from the easiest on.
import type { Technique } from '../technique';
import { CHANGED_SLOTS, ONE_CHANGE, SAME_SYMBOLS, SYMBOL_SWAP } from './comparing';
import { ALL_THERE, COUNTING, MARKS_USED_UP, NO_MARKS } from './counting';
import { ALL_PLACED, FILLING_UP, LAST_PLACE, NO_ROOM } from './from-notes';
import { MUST_BE_EXACT, NONE_IN_PLACE, NOTHING_NEAR } from './placing';
import { LEFTOVERS, TOTALS } from './totals';

/** The three most obvious readings of a row come even before the techniques that use only the notes. */
export const WITH_ONE_ROW: readonly Technique[] = [
  NO_MARKS,
  ALL_THERE,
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
];

export const WITH_TWO_ROWS: readonly Technique[] = [TOTALS, SYMBOL_SWAP, CHANGED_SLOTS];

/** Special cases of `WITH_TWO_ROWS`, which are far easier to see. */
export const WITH_LIKE_ROWS: readonly Technique[] = [ONE_CHANGE, SAME_SYMBOLS];

export const DIRECT: readonly Technique[] = [...WITH_ONE_ROW, ...WITH_LIKE_ROWS, ...WITH_TWO_ROWS];
