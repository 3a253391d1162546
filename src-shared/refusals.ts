// Why the game turns something down. The engine gives these as data, and only `refusalWords` has words for them.
import { listed } from './words';

export type Refusal =
  | { readonly kind: PlainRefusal }
  | { readonly kind: 'row-not-full' | 'too-few-symbols'; readonly pegs: number }
  | { readonly kind: 'no-such-symbol'; readonly symbols: number }
  | { readonly kind: 'not-strict' | 'marks-clash'; readonly rowIndex: number }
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
  'nothing-to-fill-with': 'Set one symbol, and Fill copies it.',
  'wrong-strike': 'That one is still open.',
  'wrong-guess': 'Not that. Try again.',
  'no-row-to-take-back': 'There is no row to take back.',
  'no-marks-to-take-back': 'There are no marks to take back.',
  'set-code-first': 'Set the code first.',
  'hints-only': 'Only hints are given here.',
  'no-help-in-daily': 'The daily is played without help.',
  'no-help-in-run': 'A run is played without the coach.',
  'no-help-in-duel': 'A duel is played without the coach.',
  'no-help-for-machine': 'The machine does the guessing here.',
};

export function refusalWords(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'row-not-full':
      return `Fill all ${refusal.pegs} slots first.`;
    case 'too-few-symbols':
      return `Without repeats, ${refusal.pegs} slots need at least ${refusal.pegs} symbols.`;
    case 'no-such-symbol':
      return `There are only ${refusal.symbols} symbols.`;
    case 'not-strict':
      return `Strict: that guess does not fit the marks of row ${refusal.rowIndex + 1}.`;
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
