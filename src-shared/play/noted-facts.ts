// The notes as the reasoner reads and writes them.
import { symbolsOf } from '../engine/code';
import { UNSET } from '../engine/draft';
import { isRuledOut } from '../engine/notes';
import type { Rules } from '../engine/rules';
import {
  countsAmong,
  factsBetween,
  isIn,
  isOpen,
  isPlaced,
  isSlotFact,
  noFacts,
  notIn,
  slotsIn,
  symbolsIn,
  withFacts,
  type CountFact,
  type Fact,
  type Facts,
  type SlotFact,
} from '../reasoning/facts';
import { noteAt, type NoteGrid } from './note-grid';
import type { SavedGame } from './saved-game';

export type WorkedNotes = Pick<SavedGame, 'notes' | 'certain' | 'counts'>;

/** What the grid says, true or not. */
function gridFacts(grid: NoteGrid): SlotFact[] {
  return grid.notes.flatMap((struck, slot) => {
    const symbol = grid.certain[slot] ?? UNSET;
    const isCertain = symbol !== UNSET && noteAt(grid, { slot, symbol }) === 'certain';
    return isCertain ? [isIn(symbol, slot)] : struck.map((each) => notIn(each, slot));
  });
}

export const notedFacts = (notes: WorkedNotes): Fact[] => [...gridFacts(notes), ...notes.counts];

/** The counts in `known` that the grid does not show by itself. */
function countsBeyond(rules: Rules, known: Facts): CountFact[] {
  const strikes = factsBetween(noFacts(rules), known).filter(isSlotFact);
  return countsAmong(factsBetween(withFacts(noFacts(rules), strikes), known));
}

/** Notes that hold these facts and no others. */
export function notesOf(rules: Rules, known: Facts): WorkedNotes {
  const symbols = symbolsIn(known);
  return {
    notes: slotsIn(known).map((slot) => symbols.filter((symbol) => !isOpen(known, symbol, slot))),
    certain: slotsIn(known).map(
      (slot) => symbols.find((symbol) => isPlaced(known, symbol, slot)) ?? UNSET,
    ),
    counts: countsBeyond(rules, known),
  };
}

/** Adds proven facts. The player's own notes stay, except in a slot that is now settled. */
export function withProven(rules: Rules, own: WorkedNotes, known: Facts): WorkedNotes {
  const proven = notesOf(rules, withFacts(known, own.counts));
  const settledIn = (slot: number): number => proven.certain[slot] ?? UNSET;
  return {
    notes: proven.notes.map((struck, slot) =>
      symbolsOf(rules).filter(
        (symbol) =>
          struck.includes(symbol) ||
          (settledIn(slot) === UNSET && isRuledOut(own.notes, symbol, slot)),
      ),
    ),
    certain: own.certain.map((symbol, slot) =>
      settledIn(slot) === UNSET ? symbol : settledIn(slot),
    ),
    counts: proven.counts,
  };
}

/** Takes these strikes and certainties back. */
export function withoutNoted({ notes, certain }: NoteGrid, facts: readonly SlotFact[]): NoteGrid {
  const isTakenBack = ({ kind, symbol, slot }: SlotFact): boolean =>
    facts.some((fact) => fact.kind === kind && fact.symbol === symbol && fact.slot === slot);
  return {
    notes: notes.map((struck, slot) =>
      struck.filter((symbol) => !isTakenBack(notIn(symbol, slot))),
    ),
    certain: certain.map((symbol, slot) => (isTakenBack(isIn(symbol, slot)) ? UNSET : symbol)),
  };
}
