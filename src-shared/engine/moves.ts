// Making a move on a board, or the reason that it is refused.
import type { Refusal } from '../refusals';
import { accept, refuse, type Result } from '../result';
import { deviousAnswer, deviousFinding } from './adversary';
import { evidenceOf, isPlaying, rewound, rowsOf, secretOf, withMove, type Board } from './board';
import { codeProblem, type Code } from './code';
import { contradictedRow, fittingCodes, foundIn, type Probe } from './fitting';
import type { Rules } from './rules';
import type { Row, Score } from './score';

/** Why the marks that a player gives cannot be true, or null if they can. */
export function markingProblem(rules: Rules, earlier: readonly Row[], row: Row): Refusal | null {
  if (fittingCodes({ rules, rows: [...earlier, row] }).length > 0) return null;
  return fittingCodes({ rules, rows: [row] }).length > 0
    ? { kind: 'marks-clash', rowIndex: earlier.length }
    : { kind: 'impossible-marks', exact: row.exact, near: row.near };
}

function guessProblem(board: Board, code: Code, marks?: Score): Refusal | null {
  const { rules, codemaker } = board;
  if (!isPlaying(board)) return { kind: 'game-over' };
  const problem = codeProblem(rules, code);
  if (problem) return problem;
  const rowIndex = rules.strict ? contradictedRow(rowsOf(board), code) : -1;
  if (rowIndex >= 0) return { kind: 'not-strict', rowIndex };
  if (codemaker.kind === 'awaited' || codemaker.kind === 'none') return { kind: 'no-code-yet' };
  if (codemaker.kind !== 'player') return null;
  return marks
    ? markingProblem(rules, rowsOf(board), { ...marks, guess: code })
    : { kind: 'unmarked' };
}

/** `marks` are needed only where the player is the codemaker. */
export function playGuess(board: Board, code: Code, marks?: Score): Result<Board, Refusal> {
  const problem = guessProblem(board, code, marks);
  if (problem) return refuse(problem);
  if (secretOf(board)) return accept(withMove(board, { kind: 'guess', code }));
  const score =
    board.codemaker.kind === 'adversary' ? deviousAnswer(evidenceOf(board), code) : marks;
  return accept(withMove(board, { kind: 'guess', code, score }));
}

export function takeReading(board: Board, probe: Probe): Board {
  const secret = secretOf(board);
  const found = secret ? foundIn(secret, probe) : deviousFinding(evidenceOf(board), probe);
  return withMove(board, { kind: 'reading', reading: { ...probe, found } });
}

/** A board that is already over stays as it is. */
export const resigned = (board: Board): Board =>
  isPlaying(board) ? withMove(board, { kind: 'resign' }) : board;

export function setSecret(board: Board, secret: Code): Result<Board, Refusal> {
  if (board.codemaker.kind !== 'awaited') return refuse({ kind: 'code-already-set' });
  const problem = codeProblem(board.rules, secret);
  return problem
    ? refuse(problem)
    : accept({ ...board, codemaker: { ...board.codemaker, kind: 'secret', secret } });
}

/** Gives one row new marks, then plays the later rows again for as long as they still fit. */
export function correctRow(
  board: Board,
  rows: readonly Row[],
  index: number,
  score: Score,
): Result<Board, Refusal> {
  let corrected = rewound(board, index);
  for (const [offset, { guess, exact, near }] of rows.slice(index).entries()) {
    const result = playGuess(corrected, guess, offset === 0 ? score : { exact, near });
    if (!result.ok) return offset === 0 ? result : accept(corrected);
    corrected = result.value;
  }
  return accept(corrected);
}
