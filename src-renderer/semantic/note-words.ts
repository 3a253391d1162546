import { symbolList } from '../../src-shared/reasoning/phrases';
import type { CountRange, NotesView } from '../model/board-view';

export function countWords(count: CountRange | null | undefined): string {
  if (!count) return '';
  return `The code has ${count.least === count.most ? count.most : `${count.least} to ${count.most}`}.`;
}

/** The symbols left in each slot, for notes that can only be read. */
export function slotWords({ cells }: NotesView): string[] {
  return cells.map((states, slot) => {
    const open = states.flatMap((state, index) => (state === 'struck' ? [] : [index + 1]));
    return `Slot ${slot + 1}: ${symbolList(open, 'or')}`;
  });
}
