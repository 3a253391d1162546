// Why the game turns something down. The engine gives these as data, and each language has words for them.

export type TypedCodeKind = 'game-code' | 'run-seed';

type PlainRefusal =
  | 'repeated-symbol'
  | 'game-over'
  | 'no-code-yet'
  | 'code-already-set'
  | 'unmarked'
  | 'mistyped'
  | 'several-locks'
  | 'lock-not-on-board'
  | 'puzzle-not-on-board'
  | 'lock-without-puzzles'
  | 'lock-not-in-mode'
  | 'unknown-lock'
  | 'nothing-to-hold'
  | 'nothing-to-flag'
  | 'nothing-to-fill-with'
  | 'wrong-strike'
  | 'wrong-guess'
  | 'no-row-to-take-back'
  | 'no-marks-to-take-back'
  | 'set-code-first'
  | 'hints-only'
  | 'no-help-in-daily'
  | 'no-help-in-run'
  | 'old-run-seed'
  | 'tool-works-alone'
  | 'tool-is-spent'
  | 'tool-needs-row'
  | 'tool-has-no-news'
  | 'tool-too-dear'
  | 'no-help-in-duel'
  | 'no-help-for-machine';

/** Rows count from 0. */
export interface RefusalFacts {
  'row-not-full': { readonly pegs: number };
  'too-few-symbols': { readonly pegs: number };
  'no-such-symbol': { readonly symbols: number };
  /** The rows from the first to this one. */
  'marks-clash': { readonly rowIndex: number };
  'does-not-fit': { readonly rows: readonly number[] };
  'too-many-changes': { readonly changes: number; readonly most: number };
  'impossible-marks': { readonly exact: number; readonly near: number };
  'rule-out-of-range': {
    readonly rule: 'pegs' | 'symbols' | 'tries';
    readonly least: number;
    readonly most: number;
  };
  'stray-character': { readonly code: TypedCodeKind; readonly character: string };
  'wrong-length': {
    readonly code: TypedCodeKind;
    readonly length: number;
    readonly allowed: readonly number[];
  };
}

type WithFacts<Kind extends keyof RefusalFacts = keyof RefusalFacts> = {
  [Each in Kind]: { readonly kind: Each } & RefusalFacts[Each];
}[Kind];

export type Refusal = { readonly kind: PlainRefusal } | WithFacts;

/** One language's words for them. */
export type RefusalWording = Readonly<Record<PlainRefusal, string>> & {
  readonly [Kind in keyof RefusalFacts]: (facts: RefusalFacts[Kind]) => string;
};

export function refusalIn(wording: RefusalWording, refusal: Refusal): string {
  // The compiler cannot see that a refusal's facts are those that its own message takes.
  const message = wording[refusal.kind] as string | ((facts: Refusal) => string);
  return typeof message === 'string' ? message : message(refusal);
}

/** Whether a typed code is no code at all. */
export const isTypo = ({ kind }: Refusal): boolean =>
  kind === 'mistyped' || kind === 'stray-character' || kind === 'wrong-length';
