// A few given rows that leave one code, and one guess.
import { newBoard, type Origin } from '../engine/board';
import type { Code } from '../engine/code';
import { fixedSecretOf, saltOf } from '../engine/deal';
import { puzzleClues, type Grade } from '../engine/puzzle';
import { CLASSIC_RULES } from '../engine/rules';
import { gradeOfPuzzle } from '../reasoning/grade';
import type { Dealt, PuzzleGame } from './game';
import { plainRules, type KindRules } from './kind-rules';

export function dealPuzzle(secret: Code, origin: Origin, grade: Grade): Dealt<PuzzleGame> {
  const given = puzzleClues(secret, grade, saltOf(origin));
  const board = newBoard(CLASSIC_RULES, { kind: 'secret', secret, ...origin }, { given, tries: 1 });
  return { kind: 'puzzle', grade, board };
}

export const PUZZLE: KindRules<PuzzleGame> = {
  ...plainRules(),
  isAsAsked: ({ board, grade }) => gradeOfPuzzle(board.rules, board.given, grade) === grade,
  choicesOf: ({ grade }) => ({ grade }),
  fixedGameOf({ board, grade }) {
    const fixed = fixedSecretOf(board);
    return fixed && { ...fixed, grade };
  },
};
