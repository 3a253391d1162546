// Why the game turns something down. The engine gives these as data, and only `refusalWords` has words for them.
import { formFor, listed } from './words';

export type Refusal =
  | { readonly kind: PlainRefusal }
  | { readonly kind: 'row-not-full' | 'too-few-symbols'; readonly pegs: number }
  | { readonly kind: 'no-such-symbol'; readonly symbols: number }
  | { readonly kind: 'marks-clash'; readonly rowIndex: number }
  | { readonly kind: 'does-not-fit'; readonly rows: readonly number[] }
  | { readonly kind: 'too-many-changes'; readonly changes: number; readonly most: number }
  | { readonly kind: 'impossible-marks'; readonly exact: number; readonly near: number }
  | {
      readonly kind: 'rule-out-of-range';
      readonly rule: string;
      readonly least: number;
      readonly most: number;
    }
  | { readonly kind: 'stray-character'; readonly code: TypedCodeKind; readonly character: string }
  | {
      readonly kind: 'wrong-length';
      readonly code: TypedCodeKind;
      readonly length: number;
      readonly allowed: readonly number[];
    };

export type TypedCodeKind = keyof typeof TYPED_CODE_NAMES;
type PlainRefusal = keyof typeof PLAIN_WORDS;

const TYPED_CODE_NAMES = { 'game-code': 'game code', 'run-seed': "run's seed" };

const PLAIN_WORDS = {
  'repeated-symbol': 'No symbol may be used twice.',
  'game-over': 'The game is over.',
  'no-code-yet': 'There is no code to break yet.',
  'code-already-set': 'The code is already set.',
  unmarked: 'Mark the guess first.',
  mistyped: 'A character is wrong, or two are swapped.',
  'several-locks': 'Two locks at once are not offered.',
  'lock-not-on-board': 'That lock makes a poor game on that board, and is not offered.',
  'puzzle-not-on-board': 'That board makes a poor puzzle, and is not offered.',
  'lock-without-puzzles':
    'That lock does nothing to a single guess, so its puzzles are not offered.',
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
  'no-help-for-machine': 'The machine does the guessing here.',
};

/** Whether a typed code is no code at all. */
export const isTypo = ({ kind }: Refusal): boolean =>
  kind === 'mistyped' || kind === 'stray-character' || kind === 'wrong-length';

export function refusalWords(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'row-not-full':
      return `Fill all ${refusal.pegs} slots first.`;
    case 'too-few-symbols':
      return `Without repeats, ${refusal.pegs} slots need at least ${refusal.pegs} symbols.`;
    case 'no-such-symbol':
      return `There are only ${refusal.symbols} symbols.`;
    case 'does-not-fit': {
      const rows = refusal.rows.map((row) => String(row + 1));
      return `That guess does not fit the marks of ${formFor(rows.length, 'row')} ${listed(rows)}.`;
    }
    case 'too-many-changes':
      return `That changes ${refusal.changes} slots. You may change only ${refusal.most}.`;
    case 'marks-clash':
      return `Rows 1 ${refusal.rowIndex > 1 ? 'to' : 'and'} ${refusal.rowIndex + 1} cannot all be right.`;
    case 'impossible-marks':
      return `No code gives this guess ${refusal.exact} exact and ${refusal.near} near.`;
    case 'rule-out-of-range':
      return `The number of ${refusal.rule} must be from ${refusal.least} to ${refusal.most}.`;
    case 'stray-character':
      return `A ${TYPED_CODE_NAMES[refusal.code]} has no "${refusal.character}" in it.`;
    case 'wrong-length':
      return `A ${TYPED_CODE_NAMES[refusal.code]} has ${listed(refusal.allowed.map(String), 'or')} characters, not ${refusal.length}.`;
    default:
      return PLAIN_WORDS[refusal.kind];
  }
}
