import type { Board } from '../engine/board';
import { emptyDraft, typeSymbol, type Draft } from '../engine/draft';
import type { Marks, Score } from '../engine/score';

/** What the row being built is: a guess, a secret being set, or the marks for the machine's guess. With `strikes` and `watching` there is no row. */
export type Purpose = 'guess' | 'secret' | 'marks' | 'strikes' | 'watching';

/** In a row of marks, these stand as the symbols 1, 2 and 3. */
export const MARKS = ['exact', 'near', 'none'] as const;
export type Mark = (typeof MARKS)[number];

export function purposeOf({ codemaker, robot }: Board): Purpose {
  if (codemaker.kind === 'none') return 'strikes';
  if (codemaker.kind === 'awaited') return 'secret';
  if (codemaker.kind === 'player') return 'marks';
  return robot ? 'watching' : 'guess';
}

/** Whether a code is being set for a person, who must not learn it. A robot cannot look. */
export const isHiding = (board: Board): boolean => purposeOf(board) === 'secret' && !board.robot;

export const isStriking = (board: Board): boolean => purposeOf(board) === 'strikes';

export const hasRow = (board: Board): boolean =>
  purposeOf(board) !== 'strikes' && purposeOf(board) !== 'watching';

/** How many different things a slot of the row can hold. */
export const symbolCount = (board: Board): number =>
  purposeOf(board) === 'marks' ? MARKS.length : board.rules.symbols;

/** What a slot holds when it shows this mark. */
export const symbolOfMark = (mark: Mark): number => MARKS.indexOf(mark) + 1;

/** The score that a row of marks stands for. */
export function scoreIn({ slots }: Draft): Score {
  const count = (mark: Mark): number => slots.filter((slot) => MARKS[slot - 1] === mark).length;
  return { exact: count('exact'), near: count('near') };
}

/** The marks that a score earns, in the order in which they are shown. */
export const marksOf = ({ exact = 0, near = 0 }: Marks): Mark[] => [
  ...Array<Mark>(exact).fill('exact'),
  ...Array<Mark>(near).fill('near'),
];

/** A row of marks that stands for this score, as if they had just been typed. */
export function marksDraft(score: Marks, pegs: number): Draft {
  return marksOf(score).map(symbolOfMark).reduce(typeSymbol, emptyDraft(pegs));
}
