// A game as files and the bridge carry it: flat, with codes as digits.
import * as v from 'valibot';
import { codeFromText, codeToText } from '../engine/code';
import { SALTS } from '../engine/deal';
import {
  GRADES,
  isPlayable,
  MAX_SEED_LENGTH,
  STRENGTHS,
  type Codemaker,
  type Game,
  type Move,
} from '../engine/game';
import { RULE_LIMITS, rulesProblem } from '../engine/rules';
import { MODES } from '../mode-ids';
import { descriptorOf } from '../modes';
import { whole, word } from './lenient';

const RESIGN = 'resign';
const MOST_CLUES = 9;
const TEN_YEARS_MS = 3650 * 24 * 3_600_000;

export const Day = whole(-1_000_000, 1_000_000);
export const ElapsedMs = v.optional(whole(0, TEN_YEARS_MS));

export const GAME_FIELDS = {
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/), v.toLowerCase()),
  mode: word(MODES),
  pegs: v.number(),
  symbols: v.number(),
  repeats: v.boolean(),
  tries: v.number(),
  strict: v.optional(v.boolean()),
  secret: v.optional(v.string()),
  seed: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))),
  salt: v.optional(whole(0, SALTS - 1)),
  strength: v.optional(word(STRENGTHS)),
  grade: v.optional(word(GRADES)),
  clues: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_CLUES))),
  day: v.optional(Day),
  assisted: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  moves: v.pipe(v.array(v.string()), v.maxLength(RULE_LIMITS.tries.most)),
};
export type StoredGame = v.InferOutput<v.ObjectSchema<typeof GAME_FIELDS, undefined>>;

/** "1122", or with its marks "1122 2,0". */
function makeMove(move: Move): string {
  if (move.kind === 'resign') return RESIGN;
  return codeToText(move.code) + (move.score ? ` ${move.score.exact},${move.score.near}` : '');
}

function parseMove(text: string): Move {
  const [, digits, exact, near] = (text.includes(' ') && /^(\d+) (\d),(\d)$/.exec(text)) || [];
  if (digits)
    return {
      kind: 'guess',
      code: codeFromText(digits),
      score: { exact: Number(exact), near: Number(near) },
    };
  const isResign = text.length === RESIGN.length && text.toLowerCase() === RESIGN;
  return isResign ? { kind: 'resign' } : { kind: 'guess', code: codeFromText(text) };
}

export function makeStoredGame(game: Game): StoredGame {
  const { id, mode, rules, codemaker, puzzle, day, assisted, practice } = game;
  const { secret, seed, salt, strength } = {
    secret: undefined,
    seed: undefined,
    salt: undefined,
    strength: undefined,
    ...codemaker,
  };
  return {
    id,
    mode,
    ...rules,
    strict: rules.strict || undefined,
    secret: secret && codeToText(secret),
    seed,
    salt,
    strength,
    grade: puzzle?.grade,
    clues: puzzle?.clues.map(codeToText),
    day,
    assisted,
    practice,
    moves: game.moves.map(makeMove),
  };
}

function codemakerOf({ mode, secret, seed, salt, strength }: StoredGame): Codemaker | undefined {
  const held: Codemaker | undefined =
    secret === undefined ? undefined : { kind: 'secret', secret: codeFromText(secret), seed, salt };
  switch (descriptorOf(mode).codemaker) {
    case 'secret':
      return held;
    case 'awaited':
      return held ?? { kind: 'awaited', salt };
    case 'adversary':
      return { kind: 'adversary' };
    case 'player':
      return strength && { kind: 'player', strength };
  }
}

/** Null unless the rules are legal and the moves could have been played. */
export function parseGame(stored: StoredGame): Game | null {
  const {
    id,
    mode,
    pegs,
    symbols,
    repeats,
    tries,
    strict = false,
    grade,
    clues,
    day,
    assisted,
    practice,
  } = stored;
  const codemaker = codemakerOf(stored);
  const puzzle = grade && clues && { grade, clues: clues.map(codeFromText) };
  const { hasClues, isDated } = descriptorOf(mode);
  const hasItsParts = hasClues === Boolean(puzzle) && isDated === (day !== undefined);
  if (!codemaker || !hasItsParts) return null;
  const rules = { pegs, symbols, repeats, tries, strict };
  const game = {
    id,
    mode,
    rules,
    codemaker,
    moves: stored.moves.map(parseMove),
    puzzle,
    day,
    assisted,
    practice,
  };
  return !rulesProblem(rules) && isPlayable(game) ? game : null;
}
