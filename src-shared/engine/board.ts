// One code to break, and the moves made on it. A board does not know what game it is part of.
import { codeProblem, sameCode, type Code } from './code';
import {
  contradictedRow,
  fitsReading,
  fittingCodes,
  type Evidence,
  type Probe,
  type Reading,
} from './fitting';
import { rulesProblem, type Rules } from './rules';
import { scoreGuess, type Row, type Score } from './score';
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

export type Move =
  /** The score is logged only where there is no secret to work it out from. */
  | { readonly kind: 'guess'; readonly code: Code; readonly score?: Score }
  | { readonly kind: 'reading'; readonly reading: Reading }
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

export function rowsOf(board: Board): Row[] {
  const played = board.moves
    .filter((move) => move.kind === 'guess')
    .map(({ code, score }) => ({
      guess: code,
      ...(score ?? scoreGuess(secretOf(board) ?? [], code)),
    }));
  return [...board.given, ...played];
}

export const readingsOf = ({ given, moves }: Board): NonNullable<Evidence['readings']> =>
  moves.flatMap((move, index) => {
    if (move.kind !== 'reading') return [];
    const guesses = moves.slice(0, index).filter(({ kind }) => kind === 'guess');
    return { ...move.reading, afterRows: given.length + guesses.length };
  });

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
  return move.score
    ? move.score.exact === board.rules.pegs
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

export const isOnBoard = ({ rules }: Board, probe: Probe): boolean =>
  probe.kind === 'peek'
    ? probe.slot >= 0 && probe.slot < rules.pegs
    : probe.symbol >= 1 && probe.symbol <= rules.symbols;

/** Where the marks are logged, the guess that won must fit them. */
function winnerFits(board: Board): boolean {
  const rows = rowsOf(board);
  const last = rows.at(-1);
  return last?.exact !== board.rules.pegs || contradictedRow(rows, last.guess) < 0;
}

/** Whether its codes are legal, its code fits all that was shown, and no move follows its end. For boards read from a file. */
export function isPlayable(board: Board): boolean {
  const { rules, codemaker, given, moves } = board;
  const secret = secretOf(board);
  const isLegal = (code: Code): boolean => !codeProblem(rules, code);
  const isGiven = ({ guess, exact, near }: Row): boolean =>
    isLegal(guess) && exact + near <= rules.pegs && exact < rules.pegs;
  const isPossible = (move: Move, index: number): boolean => {
    const isLast = index === moves.length - 1;
    if (move.kind === 'resign') return isLast;
    if (move.kind === 'struck' || codemaker.kind === 'none')
      return move.kind === 'struck' && codemaker.kind === 'none';
    if (move.kind === 'reading')
      return isOnBoard(board, move.reading) && (!secret || fitsReading(secret, move.reading));
    const isScored = move.score
      ? move.score.exact + move.score.near <= rules.pegs && !secret
      : !!secret;
    return isScored && isLegal(move.code) && (isLast || !wins(board, move));
  };
  if (rulesProblem(rules) || !given.every(isGiven)) return false;
  if (codemaker.kind === 'awaited') return moves.length === Number(isGivenUp(board));
  if (secret && (!isLegal(secret) || contradictedRow(given, secret) >= 0)) return false;
  const hasRoom = guessCount(board) + Number(isGivenUp(board)) <= board.tries;
  return hasRoom && moves.every(isPossible) && (secret !== null || winnerFits(board));
}
