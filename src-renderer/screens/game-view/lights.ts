// What a sentence lights on the board: whatever it names.
import type { Row } from '../../../src-shared/engine/score';
import { range } from '../../../src-shared/numbers';
import { isSlotFact, type Fact } from '../../../src-shared/reasoning/facts';
import type { Sentence } from '../../../src-shared/reasoning/sentence';
import type { Lights } from '../../model/coach-view';
import type { NotePlace } from '../../model/notes-view';

function rowsIn(sentence: Sentence): readonly number[] {
  if ('row' in sentence) return [sentence.row];
  return 'rows' in sentence ? sentence.rows : [];
}

export const rowsNamedIn = (sentences: readonly Sentence[]): number[] =>
  [...new Set(sentences.flatMap(rowsIn))].sort((a, b) => a - b);

function symbolsNamedIn(sentence: Sentence): readonly number[] {
  if ('symbol' in sentence) return [sentence.symbol];
  if ('copies' in sentence) return sentence.copies.map(({ symbol }) => symbol);
  if ('added' in sentence) return [...sentence.added, ...sentence.dropped];
  return 'symbols' in sentence ? sentence.symbols : [];
}

/** Two rows that swap symbols share the rest, so only the copies that the other row lacks are meant. */
function swappedSlots({ guess }: Row, other: Row): number[] {
  const unmatched = [...other.guess];
  const inPlaceFirst = range(guess.length).sort(
    (a, b) => Number(guess[b] === other.guess[b]) - Number(guess[a] === other.guess[a]),
  );
  return inPlaceFirst.filter((slot) => {
    const match = unmatched.indexOf(guess[slot] ?? 0);
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}

function slotsLitIn(sentence: Sentence, index: number, board: readonly Row[]): readonly number[] {
  const row = board[index];
  if (!row) return [];
  if (sentence.say === 'swaps') {
    const other = board[sentence.rows.find((each) => each !== index) ?? index] ?? row;
    return swappedSlots(row, other);
  }
  const symbols = symbolsNamedIn(sentence);
  const slots = 'slots' in sentence ? sentence.slots : null;
  if (symbols.length === 0) return slots ?? [];
  // A sentence that names the row may speak of the symbol being somewhere else.
  const anywhere = !slots || 'row' in sentence;
  return range(row.guess.length).filter(
    (slot) => symbols.includes(row.guess[slot] ?? 0) && (anywhere || slots.includes(slot)),
  );
}

function notesLitBy(sentence: Sentence, board: readonly Row[]): NotePlace[] {
  const symbols = symbolsNamedIn(sentence);
  if (!('slots' in sentence))
    return rowsIn(sentence).length > 0 ? [] : symbols.map((symbol) => ({ symbol }));
  const guess = 'stance' in sentence && 'row' in sentence ? board[sentence.row]?.guess : undefined;
  return sentence.slots.flatMap((slot) =>
    (guess ? guess.slice(slot, slot + 1) : symbols).map((symbol) => ({ symbol, slot })),
  );
}

/** A sentence that names no row has its symbols lit in the `nearby` rows, which its neighbours name. */
export function lightsOf(
  sentences: readonly Sentence[],
  nearby: readonly number[],
  board: readonly Row[],
): Lights {
  const piecesOf = (sentence: Sentence): Lights['pieces'] => {
    const named = rowsIn(sentence);
    const hasSymbols = symbolsNamedIn(sentence).length > 0;
    return (named.length > 0 || !hasSymbols ? named : nearby).flatMap((row) =>
      slotsLitIn(sentence, row, board).map((slot) => ({ row, slot })),
    );
  };
  return {
    rows: rowsNamedIn(sentences),
    marks: rowsNamedIn(sentences.filter((sentence) => 'mark' in sentence)),
    pieces: sentences.flatMap(piecesOf),
    slots: sentences.flatMap((sentence) => ('slots' in sentence ? sentence.slots : [])),
    notes: sentences.flatMap((sentence) => notesLitBy(sentence, board)),
  };
}

export const placeOfFact = (fact: Fact): NotePlace =>
  isSlotFact(fact) ? { symbol: fact.symbol, slot: fact.slot } : { symbol: fact.symbol };
