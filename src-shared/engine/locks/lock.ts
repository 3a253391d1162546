// The questions that each lock must answer, and the answers where there is no lock.
import type { Refusal } from '../../refusals';
import type { Code } from '../code';
import type { NamedVariant } from '../rules';
import type { Marks, Truth } from '../score';
import type { Space, Value, Values } from '../space';

/** A guess that is about to be played. */
export interface Attempted {
  readonly guess: Code;
  readonly before: Code | undefined;
  /** The indices of the rows that rule it out as the code. */
  readonly rowsAgainst: () => readonly number[];
}

/** The same for the solver, which asks about many guesses at once. */
export interface Choosing {
  readonly space: Space;
  readonly before: Value | undefined;
  readonly fitting: Values;
}

/** A row that did not win, and is about to be marked. */
export interface ToBeMarked {
  /** The same for everyone who plays this game. */
  readonly seed: string;
  readonly index: number;
  readonly guess: Code;
  readonly fibsSoFar: number;
  /** All the marks that some other code would give the guess, but for a win. */
  readonly otherMarks: () => readonly Marks[];
}

export interface Lock {
  // What a row shows.
  /** `marks` are what it would show without this lock. */
  readonly shows: (marks: Marks, truth: Truth) => Marks;
  /** How much of that it shows until the next row is entered. */
  readonly showsAtFirst: (marks: Marks) => Marks;
  /** The false marks that it gets in place of its own. Null if it gets the truth. */
  readonly fibFor: (row: ToBeMarked) => Marks | null;
  /** How likely that is, for the solver. */
  readonly fibChance: (fibsSoFar: number) => number;
  /** Whether there is no secret, and each row gets the marks that keep the most codes alive. */
  readonly dodges: boolean;

  // Which codes fit.
  /** A code still fits if it would give up to so many rows other marks. */
  readonly falseRows: number;

  // Which guesses are allowed.
  readonly refusal: (attempted: Attempted) => Refusal | null;
  /** Those of the guesses that `refusal` lets through. */
  readonly allowedAmong: (guesses: Values, choosing: Choosing) => Values;
  /** The fewest rows in which a guess can be reached, if it differs from the last in so many slots. */
  readonly rowsToReach: (changes: number) => number;
  /** Whether each row starts as a copy of the one before. */
  readonly carriesRow: boolean;
}

/** A lock, and the games that it makes well. */
export interface OfferedLock extends Lock {
  /** On each board that it is offered on. `npm run bench -- tries` measures them. Game codes hold them, so they are a promise. */
  readonly tries: Partial<Record<NamedVariant, number>>;
  /** The boards on which it is offered as a puzzle too. */
  readonly puzzles: readonly NamedVariant[];
  /** Whether the player may also choose the slots, symbols and tries. */
  readonly takesOwnRules: boolean;
}

/** Each lock starts from this, and states only what is different. */
export const OPEN: OfferedLock = {
  shows: (marks) => marks,
  showsAtFirst: (marks) => marks,
  fibFor: () => null,
  fibChance: () => 0,
  dodges: false,
  falseRows: 0,
  refusal: () => null,
  allowedAmong: (guesses) => guesses,
  rowsToReach: () => 1,
  carriesRow: false,
  tries: {},
  puzzles: [],
  takesOwnRules: false,
};
