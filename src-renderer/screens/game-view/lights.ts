// What a sentence lights on the board: whatever it names.
import type { Row } from '../../../src-shared/engine/score';
import { ascending, range } from '../../../src-shared/numbers';
import type { NoteState } from '../../../src-shared/play/note-grid';
import { isSlotFact, type Fact } from '../../../src-shared/reasoning/facts';
import type { Sentence } from '../../../src-shared/reasoning/sentence';
import type { Lights } from '../../model/coach-view';
import type { NotePlace, NotesView } from '../../model/notes-view';

function rowsIn(sentence: Sentence): readonly number[] {
  if ('row' in sentence) return [sentence.row];
  return 'rows' in sentence ? sentence.rows : [];
}

export const rowsNamedIn = (sentences: readonly Sentence[]): number[] =>
  ascending(sentences.flatMap(rowsIn));

function symbolsNamedIn(sentence: Sentence): readonly number[] {
  if ('symbol' in sentence) return [sentence.symbol];
  if ('copies' in sentence) return sentence.copies.map(({ symbol }) => symbol);
  return 'symbols' in sentence ? sentence.symbols : [];
}

/** These list a symbol once for each mark that it earns, or for each copy that is shared. */
const COUNTS_ITS_SYMBOLS: readonly Sentence['say'][] = [
  'uses-up',
  'would-earn',
  'could-earn-only',
  'earn-at-most',
  'take-marks',
  'both-have',
  'may-count-twice',
  'counts-twice',
];

const LIKELIEST_FIRST: readonly NoteState[] = ['certain', 'open', 'struck'];

/** Which copy of its symbol each slot holds. Those likeliest to be in place count first, or last for near marks. */
function copyNumbers({ guess }: Row, { cells }: NotesView, sentence: Sentence): number[] {
  const sign = 'mark' in sentence && sentence.mark === 'near' ? -1 : 1;
  const doubtOf = (slot: number): number =>
    sign * LIKELIEST_FIRST.indexOf(cells[slot]?.[(guess[slot] ?? 0) - 1] ?? 'open');
  const order = range(guess.length).sort((a, b) => doubtOf(a) - doubtOf(b));
  return guess.map(
    (symbol, slot) => order.filter((each) => guess[each] === symbol).indexOf(slot) + 1,
  );
}

function slotsLitIn(sentence: Sentence, row: Row, notes: NotesView): readonly number[] {
  const symbols = symbolsNamedIn(sentence);
  const slots = 'slots' in sentence ? sentence.slots : null;
  if (symbols.length === 0) return slots ?? [];
  const numbers = copyNumbers(row, notes, sentence);
  function isMeant(slot: number): boolean {
    const [symbol, nth = 1] = [row.guess[slot], numbers[slot]];
    if ('copies' in sentence)
      return sentence.copies.some((copy) => copy.symbol === symbol && copy.nth === nth);
    const timesNamed = symbols.filter((each) => each === symbol).length;
    if (COUNTS_ITS_SYMBOLS.includes(sentence.say)) return nth <= timesNamed;
    // A sentence that names the row may speak of the symbol being somewhere else.
    return timesNamed > 0 && (!slots || 'row' in sentence || slots.includes(slot));
  }
  return range(row.guess.length).filter(isMeant);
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

/** A conclusion that names no row has its symbols lit in the `nearby` rows, which it was drawn from. */
export function lightsOf(
  sentences: readonly Sentence[],
  nearby: readonly number[],
  board: readonly Row[],
  notes: NotesView,
): Lights {
  const piecesOf = (sentence: Sentence): Lights['pieces'] => {
    const named = rowsIn(sentence);
    const isDrawn =
      'stance' in sentence && ['proved', 'also-proved', 'follows'].includes(sentence.stance);
    return (named.length === 0 && isDrawn ? nearby : named).flatMap((row) =>
      board[row] ? slotsLitIn(sentence, board[row], notes).map((slot) => ({ row, slot })) : [],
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
