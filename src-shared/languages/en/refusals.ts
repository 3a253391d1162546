// Why the game turns something down. On the board, one has two lines of about 30 letters.
import { refusalIn, type Refusal, type RefusalWording } from '../../refusals';
import { formFor, listed } from './grammar';

export const refusals: RefusalWording = {
  'repeated-symbol': 'No symbol may be used twice.',
  'game-over': 'The game is over.',
  'no-code-yet': 'There is no code to crack yet.',
  'code-already-set': 'The code is already set.',
  unmarked: 'Mark the guess first.',
  mistyped: 'A character is wrong, or two are swapped.',
  'several-locks': 'Two locks at once are not offered.',
  'lock-not-on-board': 'That lock makes a poor game on that board, and is not offered.',
  'puzzle-not-on-board': 'That board makes a poor puzzle, and is not offered.',
  'lock-without-puzzles': 'That lock does nothing to one guess, so it has no puzzles.',
  'lock-not-in-mode': 'That lock is not offered in that mode.',
  'unknown-lock': 'That game code needs a newer version of the game.',
  'nothing-to-hold': 'Set a symbol, and Hold keeps it for the next row.',
  'nothing-to-flag': 'There is no row to flag yet.',
  'nothing-to-fill-with': 'Set one symbol, and Fill copies it.',
  'wrong-strike': 'That one is still open.',
  'wrong-guess': 'Not that. Try again.',
  'no-row-to-take-back': 'There is no row to take back.',
  'no-marks-to-take-back': 'There are no marks to take back.',
  'set-code-first': 'Set the code first.',
  'hints-only': 'Only hints are given here.',
  'no-help-in-daily': 'The daily is played without help.',
  'no-help-in-run': 'A run is played without the coach.',
  'old-run-seed': 'That seed is from the old Run of ten safes, which is gone.',
  'tool-works-alone': 'It works by itself.',
  'tool-is-spent': 'It has been used on this safe.',
  'tool-needs-row': 'It needs a row. Make a guess first.',
  'tool-has-no-news': 'It would show nothing new.',
  'tool-too-dear': 'That would leave you no guess.',
  'no-help-in-duel': 'A duel is played without the coach.',
  'no-help-for-machine': 'The robot does the guessing here.',
  'row-not-full': ({ pegs }) => `Fill all ${pegs} slots first.`,
  'too-few-symbols': ({ pegs }) => `Without repeats, ${pegs} slots need at least ${pegs} symbols.`,
  'no-such-symbol': ({ symbols }) => `There are only ${symbols} symbols.`,
  'does-not-fit'({ rows }) {
    const numbers = listed(rows.map((row) => String(row + 1)));
    return formFor(rows.length, {
      one: `That does not fit row ${numbers}.`,
      other: `That does not fit rows ${numbers}.`,
    });
  },
  'too-many-changes': ({ changes, most }) =>
    `That changes ${changes} slots. You may change only ${most}.`,
  'marks-clash': ({ rowIndex }) =>
    rowIndex > 1
      ? `Rows 1 to ${rowIndex + 1} cannot all be right.`
      : `Rows 1 and ${rowIndex + 1} cannot both be right.`,
  'impossible-marks': ({ exact, near }) =>
    `No code gives this guess ${exact} exact and ${near} near.`,
  /** It names the rule as the flags of `explain` and `solve` do. */
  'rule-out-of-range': ({ rule, least, most }) =>
    `The number of ${rule} must be from ${least} to ${most}.`,
  'stray-character': ({ code, character }) =>
    code === 'game-code'
      ? `A game code has no "${character}" in it.`
      : `A run's seed has no "${character}" in it.`,
  'wrong-length'({ code, length, allowed }) {
    const lengths = listed(allowed.map(String), 'or');
    return code === 'game-code'
      ? `A game code has ${lengths} characters, not ${length}.`
      : `A run's seed has ${lengths} characters, not ${length}.`;
  },
};

/** For flags and scripts, which are always in English. */
export const refusalInEnglish = (refusal: Refusal): string => refusalIn(refusals, refusal);
