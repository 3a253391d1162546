/** For each slot, the symbols that the player has ruled out of it, ascending. */
export type Notes = readonly (readonly number[])[];

export const noNotes = (pegs: number): Notes => Array<number[]>(pegs).fill([]);

/** With no slot, this is about the whole code. */
export function isRuledOut(notes: Notes, symbol: number, slot?: number): boolean {
  return notes.every((ruledOut, index) => (slot ?? index) !== index || ruledOut.includes(symbol));
}

export function toggleNote(notes: Notes, symbol: number, slot?: number): Notes {
  const wasOut = isRuledOut(notes, symbol, slot);
  return notes.map((ruledOut, index) => {
    if ((slot ?? index) !== index) return ruledOut;
    const others = ruledOut.filter((other) => other !== symbol);
    return wasOut ? others : [...others, symbol].sort((a, b) => a - b);
  });
}

export const hasNotes = (notes: Notes): boolean => notes.some((ruledOut) => ruledOut.length > 0);
