// A game as files and the bridge carry it: flat, with codes as digits.
import * as v from 'valibot';
import { codeFromText, codeToText } from '../engine/code';
import { isPlayable, MAX_SEED_LENGTH, MODES, type Game, type Move } from '../engine/game';
import { RULE_LIMITS, rulesProblem } from '../engine/rules';
import { word } from './lenient';

const RESIGN = 'resign';

export const GAME_FIELDS = {
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/), v.toLowerCase()),
  mode: word(MODES),
  pegs: v.number(),
  symbols: v.number(),
  repeats: v.boolean(),
  tries: v.number(),
  secret: v.string(),
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  moves: v.pipe(v.array(v.string()), v.maxLength(RULE_LIMITS.tries.most)),
};
export type StoredGame = v.InferOutput<v.ObjectSchema<typeof GAME_FIELDS, undefined>>;

const makeMove = (move: Move): string => (move.kind === 'guess' ? codeToText(move.code) : RESIGN);

const parseMove = (text: string): Move =>
  text.toLowerCase() === RESIGN ? { kind: 'resign' } : { kind: 'guess', code: codeFromText(text) };

export function makeStoredGame({ id, mode, rules, codemaker, moves }: Game): StoredGame {
  const { secret, seed } = codemaker;
  return { id, mode, ...rules, secret: codeToText(secret), seed, moves: moves.map(makeMove) };
}

/** Null unless the rules are legal and the moves could have been played. */
export function parseGame(stored: StoredGame): Game | null {
  const { id, mode, pegs, symbols, repeats, tries, secret, seed } = stored;
  const game: Game = {
    id,
    mode,
    rules: { pegs, symbols, repeats, tries },
    codemaker: { kind: 'secret', secret: codeFromText(secret), seed },
    moves: stored.moves.map(parseMove),
  };
  return !rulesProblem(game.rules) && isPlayable(game) ? game : null;
}
