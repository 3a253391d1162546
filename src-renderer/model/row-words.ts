// A row as a screen reader says it.
import type { Marks, Row } from '../../src-shared/engine/score';
import { codeText } from '../../src-shared/signs';
import { say } from './say';

/** "2 exact, 1 near". */
export function marksInWords({ exact, near, order }: Marks): string {
  if (exact === undefined) return say.speech.marks.waiting;
  const parts = [
    say.speech.marks.exact({ count: exact }),
    near !== undefined && say.speech.marks.near({ count: near }),
    order && say.speech.marks.order[order],
  ];
  return parts.filter(Boolean).join(', ');
}

/** A row's number, guess and marks. */
export const rowInWords = (row: Row, index: number): string =>
  say.events.spoken.played({ row: index + 1, code: codeText(row.guess), marks: marksInWords(row) });
