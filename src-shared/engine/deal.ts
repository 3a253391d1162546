// How each mode begins a game.
import { codeAt, codeCount, type Code } from './code';
import type { Game, Grade, Mode, Origin, Strength } from './game';
import { puzzleClues } from './puzzle';
import { drawBelow, seededRandom } from './random';
import { variantOf, CLASSIC_RULES, type Rules } from './rules';

/** A salt tells apart games that share a secret, so that their codes differ. */
export const SALTS = 256;

/** The modes whose secret comes from a seed that the player may give. */
export const SEEDED_MODES: readonly Mode[] = ['classic', 'boards', 'puzzle'];

/** What the player chooses before a game. A mode ignores what does not concern it. */
export interface Setup {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly grade: Grade;
  readonly strength: Strength;
  /** Today's number. */
  readonly day: number;
}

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

const saltOf = ({ salt, seed = '' }: Origin): number =>
  salt ?? drawBelow(seededRandom(`salt ${seed}`), SALTS);

function withSecret(
  id: string,
  mode: Mode,
  rules: Rules,
  secret: Code,
  origin: Origin,
  grade?: Grade,
): Game {
  const game: Game = {
    id,
    mode,
    rules,
    codemaker: { kind: 'secret', secret, ...origin },
    moves: [],
  };
  return grade
    ? { ...game, puzzle: { grade, clues: puzzleClues(secret, grade, saltOf(origin)) } }
    : game;
}

export function deal(id: string, { mode, rules, grade, strength, day }: Setup, seed: string): Game {
  const seeded = (board: Rules, text: string, puzzle?: Grade): Game =>
    withSecret(id, mode, board, secretFromSeed(board, text), { seed: text }, puzzle);
  switch (mode) {
    case 'classic':
      return seeded(CLASSIC_RULES, seed);
    case 'boards':
      return seeded(rules, seed);
    case 'daily':
      return { ...seeded(CLASSIC_RULES, `daily ${day}`), day };
    case 'puzzle':
      return seeded(CLASSIC_RULES, seed, grade);
    case 'machine-breaks':
      return { id, mode, rules, codemaker: { kind: 'player', strength }, moves: [] };
    case 'devious':
      return { id, mode, rules, codemaker: { kind: 'adversary' }, moves: [] };
    case 'set-code':
      return { id, mode, rules, codemaker: { kind: 'awaited', salt: saltOf({ seed }) }, moves: [] };
  }
}

export function dealFixed(id: string, { rules, secret, salt, grade }: FixedGame): Game {
  const mode = grade ? 'puzzle' : variantOf(rules) === 'classic' ? 'classic' : 'boards';
  return withSecret(id, mode, rules, secret, { salt }, grade);
}

/** Null if the game has no fixed secret. */
export function fixedGameOf({ rules, codemaker, puzzle }: Game): FixedGame | null {
  if (codemaker.kind !== 'secret') return null;
  return { rules, secret: codemaker.secret, salt: saltOf(codemaker), grade: puzzle?.grade };
}

/** The same game again, as practice. Null if it cannot be had again. */
export function retryOf(id: string, game: Game): Game | null {
  const fixed = fixedGameOf(game);
  if (fixed) return { ...dealFixed(id, fixed), practice: true };
  const { mode, rules, codemaker } = game;
  return codemaker.kind === 'adversary'
    ? { id, mode, rules, codemaker, moves: [], practice: true }
    : null;
}
