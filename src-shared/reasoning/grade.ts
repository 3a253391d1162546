// How hard a person finds a puzzle: by the hardest technique that it needs.
import { GRADES, type Grade } from '../engine/puzzle';
import type { Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import { noFacts, type Facts } from './facts';
import { stepsOnward, type Proof } from './proof';
import { caseOf, stepsFrom, type Case } from './steps';
import type { Difficulty } from './technique';

const HARDEST_ALLOWED: Record<Grade, Difficulty> = {
  easy: 'one-row',
  medium: 'two-rows',
  hard: 'suppose',
};

const hasAllStrikes = ({ truth }: Case, { open }: Facts): boolean =>
  open.every((symbols, slot) => symbols === truth.open[slot]);

/** Null if it needs more than `hardest` allows, or a search. */
export function gradeOfPuzzle(
  board: Rules,
  rows: readonly Row[],
  hardest: Grade = 'hard',
): Grade | null {
  const puzzle = caseOf(board, rows);
  let known = noFacts(board);
  for (const grade of GRADES.slice(0, GRADES.indexOf(hardest) + 1)) {
    known = [...stepsFrom(puzzle, known, HARDEST_ALLOWED[grade])].at(-1)?.known ?? known;
    if (hasAllStrikes(puzzle, known)) return grade;
  }
  return null;
}

/** The steps that hints would give, until all that the rows rule out is struck. None is harder than it need be. */
export function solutionOf(board: Rules, rows: readonly Row[]): Proof {
  const grade = gradeOfPuzzle(board, rows);
  const hardest = grade ? HARDEST_ALLOWED[grade] : 'search';
  return stepsOnward(caseOf(board, rows), noFacts(board), hardest);
}
