import type { Mode } from '../mode-ids';
import { accept, refuse, type Result } from '../result';
import { deviousAnswer } from './adversary';
import { codeProblem, sameCode, type Code } from './code';
import type { Duel } from './duel';
import type { Exercise } from './exercise';
import { markingProblem } from './marking';
import { fittingReading } from './reading';
import type { Rules } from './rules';
import { triesAtSafe, type Run } from './run';
import { contradictedRow, scoreGuess, type Row, type Score } from './score';
import { spaceOf, type Values } from './space';
import type { Strength } from './strength';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

export const MAX_SEED_LENGTH = 4096;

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
  /** The player holds the code and gives the marks, and the machine guesses. */
  | { readonly kind: 'player'; readonly strength: Strength };

export type Move =
  /** The score is logged only where there is no secret to derive it from. */
  | { readonly kind: 'guess'; readonly code: Code; readonly score?: Score }
  | { readonly kind: 'resign' }
  /** All that the rows rule out has been struck, in a level that asks for that. */
  | { readonly kind: 'struck' };

/** All that a game is. Its rows and its status are derived. */
export interface Game {
  readonly id: string;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly codemaker: Codemaker;
  readonly moves: readonly Move[];
  /** A puzzle's rows, which are scored before the one guess that it allows. */
  readonly puzzle?: { readonly grade: Grade; readonly clues: readonly Code[] };
  readonly exercise?: Exercise;
  readonly run?: Run;
  readonly duel?: Duel;
  /** A daily's number. */
  readonly day?: number;
  readonly assisted?: boolean;
  /** A replay, which stays outside the statistics. */
  readonly practice?: boolean;
}

export type Status = 'playing' | 'won' | 'lost';

export function triesOf({ rules, puzzle, exercise, run }: Game): number {
  if (run) return triesAtSafe(run);
  return puzzle ? 1 : (exercise?.par ?? rules.tries);
}

/** The rows that are there from the start, with their marks. */
const markedCluesOf = ({ exercise, run }: Game): readonly Row[] => (exercise ?? run)?.clues ?? [];
export const isStriking = ({ exercise }: Game): boolean => exercise?.task === 'strike';
export const isGivenUp = ({ moves }: Game): boolean => moves.at(-1)?.kind === 'resign';
export const guessCount = (game: Game): number => game.moves.length - Number(isGivenUp(game));
const secretOf = ({ codemaker }: Game): Code =>
  codemaker.kind === 'secret' ? codemaker.secret : [];

export function rowsOf(game: Game): Row[] {
  const scored = (guess: Code, { exact, near } = scoreGuess(secretOf(game), guess)): Row => ({
    guess,
    exact,
    near,
  });
  const guesses = game.moves.filter((move) => move.kind === 'guess');
  return [
    ...(game.puzzle?.clues ?? []).map((clue) => scored(clue)),
    ...markedCluesOf(game),
    ...guesses.map(({ code, score }) => scored(code, score)),
  ];
}

/** The codes that fit all that the codebreaker has been told. */
export function codesLeft(game: Game): Values {
  const space = spaceOf(game.rules);
  return fittingReading(space, space.fitting(rowsOf(game)), game.run?.reading);
}

function wins(game: Game, move: Move): boolean {
  if (move.kind !== 'guess') return move.kind === 'struck';
  return move.score ? move.score.exact === game.rules.pegs : sameCode(move.code, secretOf(game));
}

/** A game is won when its code is broken, whoever broke it. */
export function statusOf(game: Game): Status {
  const last = game.moves.at(-1);
  if (!last) return 'playing';
  if (wins(game, last)) return 'won';
  return last.kind === 'guess' && game.moves.length < triesOf(game) ? 'playing' : 'lost';
}

/** The code to show at the end: the secret, or one that fits every answer. Null if only the player knows, or none was sought. */
export function revealedCode(game: Game): Code | null {
  if (game.codemaker.kind === 'secret') return game.codemaker.secret;
  if (isStriking(game)) return null;
  if (game.codemaker.kind === 'player' && statusOf(game) !== 'won') return null;
  const [lowest] = codesLeft(game);
  return lowest === undefined ? null : spaceOf(game.rules).codeOf(lowest);
}

/** The guess as the log will hold it, or why it is refused. */
function answer(game: Game, code: Code, given?: Score): Result<Move> {
  const { rules, codemaker } = game;
  const problem = codeProblem(rules, code);
  if (problem) return refuse(problem);
  const clash = rules.strict ? contradictedRow(rowsOf(game), code) : -1;
  if (clash >= 0) return refuse(`Strict: that guess does not fit the marks of row ${clash + 1}.`);

  switch (codemaker.kind) {
    case 'secret':
      return accept({ kind: 'guess', code });
    case 'awaited':
      return refuse('There is no code to break yet.');
    case 'adversary': {
      const score = deviousAnswer(rules, rowsOf(game), code, game.run?.reading);
      return accept({ kind: 'guess', code, score });
    }
    case 'player': {
      const objection = given
        ? markingProblem(rules, rowsOf(game), { ...given, guess: code })
        : 'Mark the guess first.';
      return objection ? refuse(objection) : accept({ kind: 'guess', code, score: given });
    }
  }
}

export function play(game: Game, move: Move): Result<Game> {
  if (statusOf(game) !== 'playing') return refuse('The game is over.');
  const logged = move.kind === 'guess' ? answer(game, move.code, move.score) : accept(move);
  return logged.ok ? accept({ ...game, moves: [...game.moves, logged.value] }) : logged;
}

export function setSecret(game: Game, secret: Code): Result<Game> {
  if (game.codemaker.kind !== 'awaited') return refuse('The code is already set.');
  const problem = codeProblem(game.rules, secret);
  return problem
    ? refuse(problem)
    : accept({ ...game, codemaker: { ...game.codemaker, kind: 'secret', secret } });
}

/** Gives one row new marks, then plays the later rows again for as long as they still fit. */
export function correctRow(
  game: Game,
  rows: readonly Row[],
  index: number,
  score: Score,
): Result<Game> {
  let corrected: Game = { ...game, moves: game.moves.slice(0, index) };
  for (const [offset, { guess, exact, near }] of rows.slice(index).entries()) {
    const result = play(corrected, {
      kind: 'guess',
      code: guess,
      score: offset === 0 ? score : { exact, near },
    });
    if (!result.ok) return offset === 0 ? result : accept(corrected);
    corrected = result.value;
  }
  return accept(corrected);
}

/** Whether its codes are legal and no move follows its end. For games read from outside. */
export function isPlayable(game: Game): boolean {
  const { rules, codemaker, moves } = game;
  const isLegal = (code: Code): boolean => !codeProblem(rules, code);
  const isClue = ({ guess, exact, near }: Row): boolean =>
    isLegal(guess) && exact + near <= rules.pegs && exact < rules.pegs;
  const fits = (move: Move, index: number): boolean => {
    const isLast = index === moves.length - 1;
    if (move.kind === 'resign') return isLast;
    if (move.kind === 'struck' || isStriking(game))
      return move.kind === 'struck' && isStriking(game);
    const isScored = move.score
      ? move.score.exact + move.score.near <= rules.pegs && codemaker.kind !== 'secret'
      : codemaker.kind === 'secret';
    return isScored && isLegal(move.code) && (isLast || !wins(game, move));
  };
  if (codemaker.kind === 'awaited') return moves.length === 0 && !game.puzzle;
  if (codemaker.kind === 'secret' ? !isLegal(codemaker.secret) : game.puzzle) return false;
  return (
    moves.length <= triesOf(game) &&
    moves.every(fits) &&
    (game.puzzle?.clues.every(isLegal) ?? true) &&
    markedCluesOf(game).every(isClue)
  );
}
