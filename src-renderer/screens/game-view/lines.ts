// Thoughts as lines on the tube, each with the notes as they stand once it has been said.
import { rowsOf, type Board } from '../../../src-shared/engine/board';
import type { NoteGrid } from '../../../src-shared/play/note-grid';
import { withProven } from '../../../src-shared/play/noted-facts';
import { noFacts, withFacts, type Fact } from '../../../src-shared/reasoning/facts';
import type { Sentence } from '../../../src-shared/reasoning/sentence';
import { withoutEchoes } from '../../../src-shared/reasoning/statements';
import type { Thought } from '../../../src-shared/reasoning/thought';
import type { LineView } from '../../model/coach-view';
import type { NotesView } from '../../model/notes-view';
import { proseOf } from '../words';
import { lightsOf } from './lights';
import { notesView } from './notes-view';

function notesWith(
  board: Board,
  own: NoteGrid,
  proved: readonly Fact[],
  supposed: readonly Fact[],
): NotesView {
  const { rules } = board;
  const viewWith = (facts: readonly Fact[]): NotesView =>
    notesView(board, withProven(rules, { ...own, counts: [] }, withFacts(noFacts(rules), facts)));
  const real = viewWith(proved);
  if (supposed.length === 0) return real;
  const { cells } = viewWith([...proved, ...supposed]);
  const changed = cells.flatMap((states, slot) =>
    states.flatMap((state, index) =>
      state === real.cells[slot]?.[index] ? [] : { symbol: index + 1, slot },
    ),
  );
  return { ...real, cells, supposed: changed };
}

/** The sentences of the last conclusion stand together, on one line. */
export function coachLines(thoughts: readonly Thought[], board: Board, own: NoteGrid): LineView[] {
  const lines: LineView[] = [];
  let proved: readonly Fact[] = [];
  let supposed: readonly Fact[] = [];
  let notes = notesWith(board, own, proved, supposed);
  for (const thought of thoughts) {
    const { because, so, facts, isSupposed, rows } = thought;
    const add = (sentences: readonly Sentence[], role: LineView['role']): void =>
      void lines.push({
        text: proseOf(sentences),
        role,
        lights: lightsOf(sentences, rows, rowsOf(board), notes),
        notes,
      });

    for (const sentence of because) add([sentence], supposed.length > 0 ? 'supposed' : 'ground');
    const isOpening = isSupposed && supposed.length === 0;
    if (isSupposed) supposed = [...supposed, ...facts];
    else [proved, supposed] = [[...proved, ...facts], []];
    notes = notesWith(board, own, proved, supposed);
    const parts =
      thought === thoughts.at(-1) && so.length > 0
        ? [so]
        : withoutEchoes(so).map((sentence) => [sentence]);
    const role = isSupposed ? 'supposed' : 'conclusion';
    parts.forEach((part, index) => add(part, isOpening && index === 0 ? 'supposal' : role));
  }
  return lines;
}
