// A hint on show. Its sentences come by themselves, at a reading pace, and its conclusion waits for a press.
import type { Sentence } from '../reasoning/sentence';
import { sentencesIn } from '../reasoning/thought';
import type { Hint } from '../solver/hint-kinds';
import type { NoteGrid } from './note-grid';

/** How long a sentence stays lit before the next one comes. */
export const SENTENCE_MS = 2400;

/** A place among some sentences. */
export interface Bookmark {
  readonly index: number;
  /** When that sentence was lit. Null once the player has gone back, and so sets the pace. */
  readonly since: number | null;
}

export interface ShownHint extends Bookmark {
  readonly hint: Hint;
  /** Whether its conclusion has been given, and is in the notes. */
  readonly isConcluded: boolean;
  /** The notes as they were before it. */
  readonly notes: NoteGrid;
}

export const shownFromStart = (
  hint: Hint,
  { notes, certain }: NoteGrid,
  now: number,
): ShownHint => ({
  hint,
  index: 0,
  since: now,
  isConcluded: false,
  notes: { notes, certain },
});

/** What is kept back at first, so that the player can get there alone. */
export const conclusionOf = ({ kind, thoughts }: Hint): readonly Sentence[] =>
  kind === 'proof' || kind === 'wrong-note' ? (thoughts.at(-1)?.so ?? []) : [];

/** Whether it has a conclusion that has yet to be given. */
export const keepsBack = ({ hint, isConcluded }: ShownHint): boolean =>
  !isConcluded && conclusionOf(hint).length > 0;

/** All that comes before the conclusion. */
export function reasonOf(hint: Hint): Sentence[] {
  const all = sentencesIn(hint.thoughts);
  return all.slice(0, all.length - conclusionOf(hint).length);
}

/** The conclusion comes all at once, so it has one place. */
export const lastIndexOf = ({ hint, isConcluded }: ShownHint): number =>
  reasonOf(hint).length - 1 + Number(isConcluded);

export function indexAt(shown: ShownHint, now: number): number {
  const passed = shown.since === null ? 0 : Math.floor((now - shown.since) / SENTENCE_MS);
  return Math.min(lastIndexOf(shown), shown.index + passed);
}

/** Whether there is nothing further to read or to take up. */
export const isReadOut = (shown: ShownHint, now: number): boolean =>
  (shown.isConcluded || shown.hint.kind === 'objection') &&
  indexAt(shown, now) === lastIndexOf(shown);

export function sentencesAt({ hint, index }: ShownHint): readonly Sentence[] {
  const sentence = reasonOf(hint)[index];
  return sentence ? [sentence] : conclusionOf(hint);
}
