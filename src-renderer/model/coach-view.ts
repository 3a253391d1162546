// What the coach adds to a board: its sentences, what they light, and the suspects.
import type { Code } from '../../src-shared/engine/code';
import type { Bookmark } from '../../src-shared/play/shown-hint';
import type { HintId } from '../../src-shared/solver/hint-kinds';
import type { Verdict } from '../../src-shared/solver/lessons';
import type { Suspects } from '../../src-shared/solver/piles';
import type { NotePlace, NotesView } from './notes-view';

/** What is being spoken of. Rows and slots count from 0. */
export interface Lights {
  readonly rows: readonly number[];
  /** The rows whose marks are meant. */
  readonly marks: readonly number[];
  readonly pieces: readonly { readonly row: number; readonly slot: number }[];
  readonly slots: readonly number[];
  readonly notes: readonly NotePlace[];
}

export const NO_LIGHTS: Lights = { rows: [], marks: [], pieces: [], slots: [], notes: [] };

/** One sentence, and how the board looks while it is the latest. */
export interface LineView {
  readonly text: string;
  /** A `supposal` begins a supposition, and `supposed` ones follow it to where it breaks. */
  readonly role: 'ground' | 'supposal' | 'supposed' | 'conclusion';
  readonly lights: Lights;
  readonly notes: NotesView;
}

/** Sentences that come one at a time. */
export interface TellingView extends Bookmark {
  readonly lines: readonly LineView[];
  /** Whether a conclusion is being kept back, to follow the last line. */
  readonly keepsBack: boolean;
}

export interface HintView {
  readonly id: HintId;
  readonly name: string;
  /** Whether it is the reason for a wrong answer, which the player did not ask for. */
  readonly isObjection: boolean;
  /** The guess that it speaks of, to be shown in place of the player's own row. */
  readonly guess: Code | null;
}

export interface SuspectsView extends Suspects {
  /** Such as "13 piles, largest 276". */
  readonly caption: string;
}

export interface RowVerdictView {
  readonly kind: Verdict['kind'];
  readonly words: string;
  readonly codesLeft: number;
}

export interface ReviewView {
  /** For each row. A given row has none. */
  readonly verdicts: readonly (RowVerdictView | null)[];
  /** The codes that fitted before the first of those. */
  readonly codesAtStart: number;
  /** The index of the row that is being discussed. */
  readonly selected: number;
}
