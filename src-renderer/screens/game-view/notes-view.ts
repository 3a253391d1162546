import { symbolsOf } from '../../../src-shared/engine/code';
import type { Rules } from '../../../src-shared/engine/rules';
import { range } from '../../../src-shared/numbers';
import { noteAt } from '../../../src-shared/play/note-grid';
import { notedFacts, type WorkedNotes } from '../../../src-shared/play/noted-facts';
import {
  changesGrid,
  isSlotFact,
  leastOf,
  mostOf,
  noFacts,
  withFacts,
  type Fact,
  type Facts,
} from '../../../src-shared/reasoning/facts';
import type { CountRange, NotePlace, NotesView } from '../../model/board-view';

/** The coach's count of a symbol, narrowed by what the cells show. */
function countRange({ counts }: WorkedNotes, noted: Facts, symbol: number): CountRange | null {
  const most = mostOf(noted, symbol);
  const isCounted = most > 0 && counts.some((count) => count.symbol === symbol);
  // A player's slip in the cells can put the least above the most.
  return isCounted ? { least: Math.min(leastOf(noted, symbol), most), most } : null;
}

function placesOfFact({ pegs }: Rules, fact: Fact): NotePlace[] {
  const { symbol } = fact;
  if (isSlotFact(fact)) return [{ symbol, slot: fact.slot }];
  return changesGrid(fact) ? range(pegs).map((slot) => ({ symbol, slot })) : [{ symbol }];
}

export function notesView(
  rules: Rules,
  notes: WorkedNotes,
  cursor: NotePlace | null,
  pointedAt: readonly Fact[] = [],
): NotesView {
  const noted = withFacts(noFacts(rules), notedFacts(notes));
  return {
    cells: range(rules.pegs).map((slot) =>
      symbolsOf(rules).map((symbol) => noteAt(notes, { slot, symbol })),
    ),
    counts: symbolsOf(rules).map((symbol) => countRange(notes, noted, symbol)),
    pointedAt: pointedAt.flatMap((fact) => placesOfFact(rules, fact)),
    cursor,
  };
}
