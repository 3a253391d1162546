// One code to break, and the moves made on it. A board does not know what game it is part of.
import type { ToolId } from '../run-ids';
import { codeProblem, sameCode, type Code } from './code';
import {
  asFirstSeen,
  fitsReading,
  fittingCodes,
  isWin,
  rowsAgainst,
  wrongRows,
  type Evidence,
  type Probe,
  type Reading,
} from './fitting';
import { playsAsClassic, shownOf } from './locks';
import { rulesProblem, type Rules } from './rules';
import { markCount, sameMarks, truthOf, type Marks, type Row } from './score';
import { spaceOf, type Values } from './space';

/** Where a secret came from: a seed, or a game code with this salt. */
export interface Origin {
  readonly seed?: string;
  readonly salt?: number;
}

export type Codemaker =
  | ({ readonly kind: 'secret'; readonly secret: Code } & Origin)
  /** A player has yet to set the secret. */
  | ({ readonly kind: 'awaited' } & Origin)
  | { readonly kind: 'adversary' }
  /** The player keeps the code in their head, and gives the marks. */
  | { readonly kind: 'player' }
  /** There was a secret, but the board keeps only its marks. */
  | { readonly kind: 'withheld' }
  /** No code is sought. The board is won by striking all that its given rows rule out. */
  | { readonly kind: 'none' };

export const STRENGTHS = ['simple', 'clever', 'perfect'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The machine as codebreaker. */
export interface Robot {
  readonly strength: Strength;
  /** Shuffles the slots and symbols that it sees, so that a code which was hard for it once is not always hard. */
  readonly shuffleSeed?: string;
}

/** A tool has worked. Not every tool looks at the code. */
export interface ToolMove {
  readonly kind: 'tool';
  readonly tool: ToolId;
  readonly readings: readonly Reading[];
}

export type Move =
  /** The marks are logged only where they are false, or there is no secret to work them out from. */
  | { readonly kind: 'guess'; readonly code: Code; readonly marks?: Marks }
  | ToolMove
  | { readonly kind: 'resign' }
  /** The last strike has been made, where no code is sought. */
  | { readonly kind: 'struck' };

/** Its rows and its status are worked out from these. */
export interface Board {
  readonly rules: Rules;
  readonly codemaker: Codemaker;
  /** Null where a person makes the guesses. */
  readonly robot: Robot | null;
  /** The rows that are there from the start. */
  readonly given: readonly Row[];
  /** The guesses that it allows: those of its rules, unless its game has a limit of its own. */
  readonly tries: number;
  readonly moves: readonly Move[];
}

export type Status = 'playing' | 'won' | 'lost';

export const newBoard = (rules: Rules, codemaker: Codemaker, more?: Partial<Board>): Board => ({
  rules,
  codemaker,
  robot: null,
  given: [],
  tries: rules.tries,
  moves: [],
  ...more,
});

export const withMove = (board: Board, move: Move): Board => ({
  ...board,
  moves: [...board.moves, move],
});

/** The board as it stood after its first so many moves. */
export const rewound = (board: Board, moveCount: number): Board => ({
  ...board,
  moves: board.moves.slice(0, moveCount),
});

export const isGivenUp = ({ moves }: Board): boolean => moves.at(-1)?.kind === 'resign';

export const guessCount = ({ moves }: Board): number =>
  moves.reduce((count, { kind }) => count + Number(kind === 'guess' || kind === 'struck'), 0);

export const secretOf = ({ codemaker }: Board): Code | null =>
  codemaker.kind === 'secret' ? codemaker.secret : null;

export const seedOf = ({ codemaker }: Board): string | undefined =>
  codemaker.kind === 'secret' ? codemaker.seed : undefined;

/** What this code would give the guess, under these rules. */
export const marksFor = (rules: Rules, code: Code, guess: Code): Marks =>
  shownOf(rules, truthOf(code, guess));

function markedRowsOf(board: Board): Row[] {
  const played = board.moves
    .filter((move) => move.kind === 'guess')
    .map(({ code, marks }) => ({
      guess: code,
      ...(marks ?? marksFor(board.rules, secretOf(board) ?? [], code)),
    }));
  return [...board.given, ...played];
}

/** With the marks that the player has had to go on. */
export const rowsOf = (board: Board): Row[] =>
  asFirstSeen(board.rules, markedRowsOf(board), board.given.length);

/** The same, except that a board which is over keeps no marks back. */
export const rowsToShow = (board: Board): Row[] =>
  isPlaying(board) ? rowsOf(board) : markedRowsOf(board);

/** Each with the number of guesses that came before it. */
export const toolMovesOf = (board: Board): (ToolMove & { readonly afterGuesses: number })[] =>
  board.moves.flatMap((move, index) =>
    move.kind === 'tool' ? { ...move, afterGuesses: guessCount(rewound(board, index)) } : [],
  );

export const readingsOf = (board: Board): NonNullable<Evidence['readings']> =>
  toolMovesOf(board).flatMap(({ readings, afterGuesses }) =>
    readings.map((reading) => ({ ...reading, afterRows: board.given.length + afterGuesses })),
  );

/** The board without its secret, as the solver and the reasoner are shown it. */
export const evidenceOf = (board: Board): Evidence => ({
  rules: { ...board.rules, tries: board.given.length + board.tries },
  rows: rowsOf(board),
  given: board.given.length,
  readings: readingsOf(board),
  isDodging: board.codemaker.kind === 'adversary',
});

export const codesLeft = (board: Board): Values => fittingCodes(evidenceOf(board));

function wins(board: Board, move: Move): boolean {
  if (move.kind !== 'guess') return move.kind === 'struck';
  return move.marks
    ? move.marks.exact === board.rules.pegs
    : sameCode(move.code, secretOf(board) ?? []);
}

/** A board is won when its code is broken, whoever broke it. */
export function statusOf(board: Board): Status {
  const last = board.moves.at(-1);
  if (last && wins(board, last)) return 'won';
  return isGivenUp(board) || guessCount(board) >= board.tries ? 'lost' : 'playing';
}

export const isPlaying = (board: Board): boolean => statusOf(board) === 'playing';

/** The guesses that a finished board took. A code left unbroken counts as one more than the tries. */
export const costOf = (board: Board): number =>
  statusOf(board) === 'won' ? guessCount(board) : board.tries + 1;

/** The code to show at the end: the secret, or one that fits every answer. Null if only the player knows, it is withheld, or none was sought. */
export function revealedCode(board: Board): Code | null {
  const { kind } = board.codemaker;
  if (kind === 'secret' || kind === 'none' || kind === 'withheld') return secretOf(board);
  if (kind === 'player' && statusOf(board) !== 'won') return null;
  const [lowest] = codesLeft(board);
  return lowest === undefined ? null : spaceOf(board.rules).codeOf(lowest);
}

/** The row whose marks were false, and what they should have been. It gives the code away, so it is for a board that is over. */
export function fibOn(board: Board): { rowIndex: number; truth: Marks } | null {
  const [code, rows] = [revealedCode(board), rowsOf(board)];
  const [rowIndex = -1] = code ? wrongRows(rows, code) : [];
  const row = rows[rowIndex];
  return code && row ? { rowIndex, truth: marksFor(board.rules, code, row.guess) } : null;
}

/** Whether these rules show such marks: neither more nor less of a row's truth. */
export function areMarksOf(rules: Rules, marks: Marks): boolean {
  const { exact = 0, near = 0, order = 'higher' } = marks;
  const truth = exact === rules.pegs ? { exact, near } : { exact, near, order };
  return markCount(marks) <= rules.pegs && sameMarks(shownOf(rules, truth), marks);
}

export const isOnBoard = ({ rules }: Board, probe: Probe): boolean =>
  (probe.kind === 'count' || (probe.slot >= 0 && probe.slot < rules.pegs)) &&
  (probe.kind === 'peek' || (probe.symbol >= 1 && probe.symbol <= rules.symbols));

/** Where the marks are logged, the guess that won must fit them. */
function winnerFits(board: Board): boolean {
  const rows = rowsOf(board);
  const last = rows.at(-1);
  return !last || !isWin(last) || rowsAgainst(board.rules, rows, last.guess).length === 0;
}

/** Whether its codes are legal, its code fits all that was shown, and no move follows its end. For boards read from a file. */
export function isPlayable(board: Board): boolean {
  const { rules, codemaker, given, moves } = board;
  const secret = secretOf(board);
  const isLegal = (code: Code): boolean => !codeProblem(rules, code);
  const isGiven = (row: Row): boolean =>
    isLegal(row.guess) && areMarksOf(rules, row) && !isWin(row);
  const isFib = (guess: Code, marks: Marks): boolean =>
    !!secret && !sameMarks(marks, marksFor(rules, secret, guess));
  const isPossible = (move: Move, index: number): boolean => {
    const isLast = index === moves.length - 1;
    if (move.kind === 'resign') return isLast;
    if (move.kind === 'struck' || codemaker.kind === 'none')
      return move.kind === 'struck' && codemaker.kind === 'none';
    if (move.kind === 'tool')
      return move.readings.every(
        (reading) => isOnBoard(board, reading) && (!secret || fitsReading(secret, reading)),
      );
    const { code, marks } = move;
    const isScored = marks ? areMarksOf(rules, marks) && (!secret || isFib(code, marks)) : !!secret;
    return isScored && isLegal(code) && (isLast || !wins(board, move));
  };
  if (rulesProblem(rules) || !given.every(isGiven)) return false;
  // A robot, and a player who gives the marks, know only the plain game.
  if (board.robot && !playsAsClassic(rules)) return false;
  if (codemaker.kind === 'awaited') return moves.length === Number(isGivenUp(board));
  const hasOwnMarks = given.length > 0 || moves.some((move) => 'marks' in move);
  if (secret && !isLegal(secret)) return false;
  if (secret && hasOwnMarks && rowsAgainst(rules, rowsOf(board), secret).length > 0) return false;
  const hasRoom = guessCount(board) + Number(isGivenUp(board)) <= board.tries;
  return hasRoom && moves.every(isPossible) && (secret !== null || winnerFits(board));
}
