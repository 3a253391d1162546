import type { Evidence } from '../engine/fitting';
import type { Fact, Facts, SlotFact } from '../reasoning/facts';
import type { TechniqueId } from '../reasoning/technique';
import type { Thought } from '../reasoning/thought';
import type { Sorting } from './piles';
import type { Suggestion } from './suggestion';

interface AnyHint {
  /** The technique's, or what stands in its place. */
  readonly name: string;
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
  /** Whether each guess must leave the code certain to be found in the tries that are left. */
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
