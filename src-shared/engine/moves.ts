// Making a move on a board, or the reason that it is refused.
import type { Refusal } from '../refusals';
import { accept, refuse, type Result } from '../result';
import { deviousReadings, dodgeOf } from './adversary';
import {
  evidenceOf,
  isPlaying,
  marksFor,
  rewound,
  rowsOf,
  secretOf,
  withMove,
  type Board,
  type Move,
  type Origin,
} from './board';
import { codeProblem, codeToText, sameCode, type Code } from './code';
import { saltOf } from './deal';
import {
  fittingCodes,
  readingsIn,
  rowsAgainst,
  unmarkedGuess,
  wrongRows,
  type Looking,
  type Reading,
} from './fitting';
import { lockOf } from './locks';
import { otherMarksFor } from './marker';
import type { Rules } from './rules';
import { type Marks, type Row, type Score, type ScoredRow } from './score';

/** Why the marks that a player gives cannot be true, or null if they can. */
export function markingProblem(
  rules: Rules,
  earlier: readonly Row[],
  row: ScoredRow,
): Refusal | null {
  if (fittingCodes({ rules, rows: [...earlier, row] }).length > 0) return null;
  return fittingCodes({ rules, rows: [row] }).length > 0
    ? { kind: 'marks-clash', rowIndex: earlier.length }
    : { kind: 'impossible-marks', exact: row.exact, near: row.near };
}

/** Why the locks do not allow this guess, or null if they do. */
export const lockProblem = (rules: Rules, rows: readonly Row[], guess: Code): Refusal | null =>
  lockOf(rules).refusal({
    guess,
    before: rows.at(-1)?.guess,
    rowsAgainst: () => rowsAgainst(rules, rows, guess),
  });

function guessProblem(board: Board, code: Code, marks?: Score): Refusal | null {
  const { rules, codemaker } = board;
  if (!isPlaying(board)) return { kind: 'game-over' };
  const problem = codeProblem(rules, code) ?? lockProblem(rules, rowsOf(board), code);
  if (problem) return problem;
  if (codemaker.kind === 'awaited' || codemaker.kind === 'none') return { kind: 'no-code-yet' };
  if (codemaker.kind !== 'player') return null;
  return marks
    ? markingProblem(rules, rowsOf(board), { ...marks, guess: code })
    : { kind: 'unmarked' };
}

/** A seed and its game code give one secret and one salt, and so the same fibs. */
function fibFor(
  board: Board,
  { secret, ...origin }: { secret: Code } & Origin,
  guess: Code,
): Marks | null {
  const { rules, given, moves } = board;
  if (sameCode(secret, guess)) return null;
  return lockOf(rules).fibFor({
    seed: `${codeToText(secret)} ${saltOf(origin)}`,
    index: rowsOf(board).length,
    guess,
    fibsSoFar: wrongRows(given, secret).length + moves.filter((move) => 'marks' in move).length,
    otherMarks: () => otherMarksFor(rules, secret, guess),
  });
}

/** Marks that have yet to show bind it to nothing, so it chooses them only now. */
function withDodge(board: Board, guess: Code): Board {
  const evidence = evidenceOf(board);
  const dodge = dodgeOf(evidence, guess);
  const marked = (code: Code): Move => ({
    kind: 'guess',
    code,
    marks: marksFor(board.rules, dodge, code),
  });
  const waiting = unmarkedGuess(evidence.rows);
  const lastGuess = board.moves.findLastIndex(({ kind }) => kind === 'guess');
  const moves = waiting ? board.moves.with(lastGuess, marked(waiting)) : board.moves;
  return withMove({ ...board, moves }, marked(guess));
}

/** `score` is needed only where the player is the codemaker. */
export function playGuess(board: Board, code: Code, score?: Score): Result<Board, Refusal> {
  const { codemaker } = board;
  const problem = guessProblem(board, code, score);
  if (problem) return refuse(problem);
  if (codemaker.kind === 'adversary') return accept(withDodge(board, code));
  const marks = codemaker.kind === 'secret' ? fibFor(board, codemaker, code) : score;
  return accept(withMove(board, { kind: 'guess', code, ...(marks && { marks }) }));
}

export function readingsOn(board: Board, looking: Looking): Reading[] {
  const secret = secretOf(board);
  return secret ? readingsIn(secret, looking) : deviousReadings(evidenceOf(board), looking);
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
  rows: readonly ScoredRow[],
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
