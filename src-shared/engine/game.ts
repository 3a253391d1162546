import { accept, refuse, type Result } from '../result';
import { codeAt, codeCount, codeProblem, sameCode, type Code } from './code';
import { drawBelow, seededRandom } from './random';
import type { Rules } from './rules';
import { scoreGuess, type Score } from './score';

export const MODES = ['classic'] as const;
export type Mode = (typeof MODES)[number];

export const MAX_SEED_LENGTH = 4096;

export interface Codemaker {
  readonly kind: 'secret';
  readonly secret: Code;
  readonly seed: string;
}

export type Move = { readonly kind: 'guess'; readonly code: Code } | { readonly kind: 'resign' };

/** All that a game is. Its rows and its status are derived. */
export interface Game {
  readonly id: string;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly codemaker: Codemaker;
  readonly moves: readonly Move[];
}

export interface Row extends Score {
  readonly guess: Code;
}

export type Status = 'playing' | 'won' | 'lost';

export function secretFromSeed(rules: Rules, seed: string): Code {
  return codeAt(rules, drawBelow(seededRandom(seed), codeCount(rules)));
}

export function newGame(id: string, rules: Rules, seed: string): Game {
  const secret = secretFromSeed(rules, seed);
  return { id, mode: 'classic', rules, codemaker: { kind: 'secret', secret, seed }, moves: [] };
}

export function guessesOf(game: Game): Code[] {
  return game.moves.filter((move) => move.kind === 'guess').map((move) => move.code);
}

export function rowsOf(game: Game): Row[] {
  return guessesOf(game).map((guess) => ({ guess, ...scoreGuess(game.codemaker.secret, guess) }));
}

export function statusOf({ moves, codemaker, rules }: Game): Status {
  const last = moves.at(-1);
  if (!last) return 'playing';
  if (last.kind === 'resign') return 'lost';
  if (sameCode(last.code, codemaker.secret)) return 'won';
  return moves.length < rules.tries ? 'playing' : 'lost';
}

/** Whether replacing this game would throw a guess away. */
export const isUnderWay = (game: Game): boolean =>
  game.moves.length > 0 && statusOf(game) === 'playing';

export function play(game: Game, move: Move): Result<Game> {
  if (statusOf(game) !== 'playing') return refuse('The game is over.');
  const problem = move.kind === 'guess' ? codeProblem(game.rules, move.code) : null;
  return problem ? refuse(problem) : accept({ ...game, moves: [...game.moves, move] });
}

/** Whether the secret is legal and every move could have been played. For games read from outside. */
export function isPlayable({ rules, codemaker, moves }: Game): boolean {
  const fits = (move: Move, index: number): boolean => {
    const isLast = index === moves.length - 1;
    if (move.kind === 'resign') return isLast;
    return !codeProblem(rules, move.code) && (isLast || !sameCode(move.code, codemaker.secret));
  };
  return !codeProblem(rules, codemaker.secret) && moves.length <= rules.tries && moves.every(fits);
}
