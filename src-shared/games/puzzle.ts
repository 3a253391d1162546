// A few given rows that leave one code, and one guess.
import { newBoard, type Origin } from '../engine/board';
import type { Code } from '../engine/code';
import { fixedSecretOf, saltOf } from '../engine/deal';
import { offerProblem } from '../engine/offers';
import { hasGrades, puzzleClues, ungradedClues, type Grade } from '../engine/puzzle';
import type { Rules } from '../engine/rules';
import { gradeOfPuzzle } from '../reasoning/grade';
import type { Dealt, PuzzleGame } from './game';
import { plainRules, type KindRules } from './kind-rules';

export function dealPuzzle(
  rules: Rules,
  secret: Code,
  origin: Origin,
  chosen: Grade,
): Dealt<PuzzleGame> {
  const salt = saltOf(origin);
  const given = hasGrades(rules)
    ? puzzleClues(secret, chosen, salt)
    : ungradedClues(rules, secret, salt);
  const board = newBoard(rules, { kind: 'secret', secret, ...origin }, { given, tries: 1 });
  return { kind: 'puzzle', grade: hasGrades(rules) ? chosen : 'medium', board };
}

export const PUZZLE: KindRules<PuzzleGame> = {
  ...plainRules(),
  isAsAsked: ({ board: { rules, given }, grade }) =>
    hasGrades(rules)
      ? gradeOfPuzzle(rules, given, grade) === grade
      : gradeOfPuzzle(rules, given) !== null,
  // A game that is not offered may have no puzzles at all.
  isSound: ({ board }) => offerProblem(board.rules, true) === null,
  choicesOf: ({ grade }) => ({ grade }),
  fixedGameOf({ board, grade }) {
    const fixed = fixedSecretOf(board);
    return fixed && { ...fixed, grade };
  },
};
