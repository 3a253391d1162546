// How a game gets a fixed secret: from a seed, or from a game code.
import { codeAt, codeCount, type Code } from './code';
import type { Game, Grade, Origin } from './game';
import { puzzleClues } from './puzzle';
import { drawBelow, seededRandom } from './random';
import type { Rules } from './rules';

/** A salt tells apart games that share a secret, so that their codes differ. */
export const SALTS = 256;

/** The parts of a game that are settled before its first move. */
export type Deal = Pick<
  Game,
  'rules' | 'codemaker' | 'puzzle' | 'exercise' | 'run' | 'duel' | 'day'
>;

/** All that a game code holds. */
export interface FixedGame {
  readonly rules: Rules;
  readonly secret: Code;
  readonly salt: number;
  readonly grade?: Grade;
}

export function secretFromSeed(rules: Rules, seed: string): Code {
  return codeAt(rules, drawBelow(seededRandom(seed), codeCount(rules)));
}

export const saltOf = ({ salt, seed = '' }: Origin): number =>
  salt ?? drawBelow(seededRandom(`salt ${seed}`), SALTS);

/** With a grade, the deal is a puzzle. */
export function dealSecret(rules: Rules, secret: Code, origin: Origin, grade?: Grade): Deal {
  const dealt: Deal = { rules, codemaker: { kind: 'secret', secret, ...origin } };
  return grade
    ? { ...dealt, puzzle: { grade, clues: puzzleClues(secret, grade, saltOf(origin)) } }
    : dealt;
}

export const dealFromSeed = (rules: Rules, seed: string, grade?: Grade): Deal =>
  dealSecret(rules, secretFromSeed(rules, seed), { seed }, grade);

/** Null if the game has no fixed secret, or is a level, a safe or a turn of a duel. */
export function fixedGameOf(game: Game): FixedGame | null {
  const { rules, codemaker, puzzle, exercise, run, duel } = game;
  if (codemaker.kind !== 'secret' || (exercise ?? run ?? duel)) return null;
  return { rules, secret: codemaker.secret, salt: saltOf(codemaker), grade: puzzle?.grade };
}
