// How hard a person finds a puzzle: by the hardest technique that it needs.
import type { CodeSpace } from '../engine/code';
import { GRADES, type Grade } from '../engine/game';
import type { Row } from '../engine/score';
import { isSolved, noFacts } from './facts';
import { proofOf } from './proof';
import { caseOf, stepsFrom, type Step } from './steps';
import type { Difficulty } from './technique';

const HARDEST_ALLOWED: Record<Grade, Difficulty> = {
  easy: 'one-row',
  medium: 'two-rows',
  hard: 'suppose',
};

/** Null if it needs more than `hardest` allows, or a search. The rows must leave one code. */
export function gradeOfPuzzle(
  board: CodeSpace,
  rows: readonly Row[],
  hardest: Grade = 'hard',
): Grade | null {
  const puzzle = caseOf(board, rows);
  let known = noFacts(board);
  for (const grade of GRADES.slice(0, GRADES.indexOf(hardest) + 1)) {
    known = [...stepsFrom(puzzle, known, HARDEST_ALLOWED[grade])].at(-1)?.known ?? known;
    if (isSolved(known)) return grade;
  }
  return null;
}

/** The steps that solve a puzzle, with none to spare and none harder than its grade. */
export function solutionOf(board: CodeSpace, rows: readonly Row[]): Step[] {
  const grade = gradeOfPuzzle(board, rows);
  const hardest = grade ? HARDEST_ALLOWED[grade] : 'search';
  return proofOf(caseOf(board, rows), noFacts(board), isSolved, hardest) ?? [];
}
