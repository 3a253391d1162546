import type { Evidence } from '../engine/fitting';
import type { Fact, Facts, SlotFact } from '../reasoning/facts';
import type { TechniqueId } from '../reasoning/technique';
import type { Suggestion } from './suggestion';

interface AnyHint {
  /** The technique's, or what stands in its place. */
  readonly name: string;
  /** The indices of the rows to look at. */
  readonly rows: readonly number[];
  readonly words: string;
}

interface HintOnNotes extends AnyHint {
  /** Said before the reason, to set the player thinking. */
  readonly nudge: string;
  /** Said after it, once the notes have changed. */
  readonly outcome: string;
}

interface StepHint extends HintOnNotes {
  readonly kind: 'step';
  readonly facts: readonly Fact[];
  /** What the notes should then hold. */
  readonly known: Facts;
}

interface WrongNoteHint extends HintOnNotes {
  readonly kind: 'wrong-note';
  /** The notes to take back. */
  readonly facts: readonly SlotFact[];
}

interface GuessHint extends AnyHint {
  readonly kind: 'guess';
  readonly suggestion: Suggestion;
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
  readonly facts: readonly Fact[];
  readonly rewind?: Rewind;
}

export type Hint = StepHint | WrongNoteHint | GuessHint | Objection;

/** What the coach keeps to on a board that is there to teach something. */
export interface Teaching {
  /** Those that the player has met. */
  readonly techniques: readonly TechniqueId[];
  /** Whether each guess must leave the code certain to be found in the tries that are left. */
  readonly keepsPar: boolean;
  /** Whether the lesson is which guess to make, and not what to strike. */
  readonly isAboutAsking: boolean;
}

export interface TaughtEvidence extends Evidence {
  readonly teaching: Teaching;
}

export interface NotedEvidence extends Evidence {
  readonly noted: readonly Fact[];
  readonly teaching?: Teaching;
}
