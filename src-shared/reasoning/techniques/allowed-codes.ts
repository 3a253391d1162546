import type { Code } from '../../engine/code';
import { wrongRows } from '../../engine/fitting';
import { copiesOf, type AnyClue } from '../clue';
import { isOpen, mostOf, slotsIn, symbolsIn, type Facts } from '../facts';

/** Where the notes allow more codes than this, no person could be sure that a list is complete. */
const MOST_TO_SIFT = 10_000;

/** The codes that both the notes and the row allow. Null if there are too many to sift. */
export function codesAllowed(known: Facts, clue: AnyClue): Code[] | null {
  const choices = slotsIn(known).map((slot) =>
    symbolsIn(known).filter((symbol) => isOpen(known, symbol, slot)),
  );
  if (choices.reduce((count, { length }) => count * length, 1) > MOST_TO_SIFT) return null;

  const found: Code[] = [];
  const code = choices.map(() => 0);
  const counts = known.least.map(() => 0);
  const hasTheLeast = (least: number, index: number): boolean => (counts[index] ?? 0) >= least;
  function fill(slot: number, exact: number, marks: number): void {
    const left = code.length - slot;
    if (clue.exact !== undefined && (exact > clue.exact || exact + left < clue.exact)) return;
    if (clue.marks !== undefined && (marks > clue.marks || marks + left < clue.marks)) return;
    if (left === 0 && known.least.every(hasTheLeast)) found.push([...code]);
    for (const symbol of choices[slot] ?? []) {
      const earlier = counts[symbol - 1] ?? 0;
      if (earlier === mostOf(known, symbol)) continue;
      code[slot] = symbol;
      counts[symbol - 1] = earlier + 1;
      fill(
        slot + 1,
        exact + Number(symbol === clue.guess[slot]),
        marks + Number(earlier < copiesOf(clue, symbol)),
      );
      counts[symbol - 1] = earlier;
    }
  }
  fill(0, 0, 0);
  return clue.order ? found.filter((each) => wrongRows([clue], each).length === 0) : found;
}
