import type { Evidence } from '../engine/fitting';
import type { Fact, Facts, SlotFact } from '../reasoning/facts';
import { TECHNIQUE_NAMES, type TechniqueId } from '../reasoning/technique';
import type { Thought } from '../reasoning/thought';
import type { Sorting } from './piles';
import type { Suggestion } from './suggestion';

/** What `data-hint` calls the hints that use no technique, whatever the language. */
export const ADVICE_NAMES = {
  'best-guess': 'Best guess',
  'good-guess': 'Good guess',
  solved: 'Solved',
  'wrong-note': 'Wrong note',
  'still-open': 'Still open',
  'not-that': 'Not that',
  'too-far': 'Too far',
  'not-certain': 'Not certain',
  'too-many-left': 'Too many left',
} as const;
export type AdviceId = keyof typeof ADVICE_NAMES;

export type HintId = TechniqueId | AdviceId;
export const HINT_NAMES: Readonly<Record<HintId, string>> = { ...TECHNIQUE_NAMES, ...ADVICE_NAMES };

export const isAdvice = (id: HintId): id is AdviceId => id in ADVICE_NAMES;

interface AnyHint {
  readonly id: HintId;
  readonly thoughts: readonly Thought[];
  /** The piles that its sentences speak of. */
  readonly sorting?: Sorting;
}

interface ProofHint extends AnyHint {
  readonly kind: 'proof';
  /** What the notes should then hold. */
  readonly known: Facts;
}

interface WrongNoteHint extends AnyHint {
  readonly kind: 'wrong-note';
  /** The notes to take back. */
  readonly facts: readonly SlotFact[];
}

interface GuessHint extends AnyHint {
  readonly kind: 'guess';
  readonly suggestion: Suggestion;
  /** Whether it only reads out the code that the player's notes show. */
  readonly isInNotes: boolean;
}

/** The way back to where par was still in reach. */
export interface Rewind {
  readonly keptMoves: number;
  /** The notes that the rows kept do not prove. */
  readonly withdrawn: readonly SlotFact[];
}

/** Why an answer to a level was wrong. */
export interface Objection extends AnyHint {
  readonly kind: 'objection';
  readonly rewind?: Rewind;
}

export type Hint = ProofHint | WrongNoteHint | GuessHint | Objection;

/** What the coach keeps to on a board that is there to teach something. */
export interface Teaching {
  /** Those that the player has met. */
  readonly techniques: readonly TechniqueId[];
  /** The one that this board is about. */
  readonly lesson?: TechniqueId;
  /** Whether each guess must leave the code certain to be found in the guesses that are left. */
  readonly keepsPar: boolean;
  /** Whether the lesson is which guess to make, and not what to strike. */
  readonly isAboutAsking: boolean;
  /** Whether the player is shown the codes that fit the given rows. */
  readonly listsCodes: boolean;
}

export interface NotedEvidence extends Evidence {
  readonly noted: readonly Fact[];
  readonly teaching?: Teaching;
}
