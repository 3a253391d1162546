// A game as files and the bridge carry it: flat, with codes as digits.
import * as v from 'valibot';
import { isSoundContest } from '../contests/contest';
import { LEVEL_IDS } from '../course/levels';
import { codeFromText, codeToText } from '../engine/code';
import { SALTS } from '../engine/deal';
import { TASKS, type Exercise } from '../engine/exercise';
import {
  GRADES,
  isPlayable,
  MAX_SEED_LENGTH,
  type Codemaker,
  type Game,
  type Move,
} from '../engine/game';
import { rowFromText, rowToText } from '../engine/row-text';
import { RULE_LIMITS, rulesProblem } from '../engine/rules';
import { STRENGTHS } from '../engine/strength';
import { MODES } from '../mode-ids';
import { descriptorOf } from '../modes';
import { whole, word } from './lenient';
import { makeStoredRun, MOST_MOVES, parseRun, StoredDuel, StoredRun } from './stored-contests';

/** The moves that are stored by their names. */
const NAMED_MOVES = ['resign', 'struck'] as const;
const MOST_WRONG_ANSWERS = 1_000_000;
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
  level: v.optional(word(LEVEL_IDS)),
  task: v.optional(word(TASKS)),
  par: v.optional(whole(1, RULE_LIMITS.tries.most)),
  slips: v.optional(whole(0, MOST_WRONG_ANSWERS)),
  run: v.optional(StoredRun),
  duel: v.optional(StoredDuel),
  day: v.optional(Day),
  assisted: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  moves: v.pipe(v.array(v.string()), v.maxLength(MOST_MOVES)),
};
export type StoredGame = v.InferOutput<v.ObjectSchema<typeof GAME_FIELDS, undefined>>;

/** "1122", or with its marks "1122 2,0". */
function makeMove(move: Move): string {
  if (move.kind !== 'guess') return move.kind;
  return move.score ? rowToText({ guess: move.code, ...move.score }) : codeToText(move.code);
}

function parseMove(text: string): Move {
  if (text.includes(' ')) {
    const { guess, ...score } = rowFromText(text);
    return { kind: 'guess', code: guess, score };
  }
  const kind = NAMED_MOVES.find(
    (name) => name.length === text.length && name === text.toLowerCase(),
  );
  return kind ? { kind } : { kind: 'guess', code: codeFromText(text) };
}

export function encodeGame(game: Game): StoredGame {
  const { id, mode, rules, codemaker, puzzle, exercise, run, duel, day, assisted, practice } = game;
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
    clues: puzzle?.clues.map(codeToText) ?? (exercise ?? run)?.clues.map(rowToText),
    level: exercise?.level,
    task: exercise?.task,
    par: exercise?.par,
    slips: exercise?.slips,
    run: run && makeStoredRun(run),
    duel,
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
    case 'either':
      return held ?? { kind: 'adversary' };
    case 'player':
      return strength && { kind: 'player', strength };
  }
}

function exerciseOf({ level, task, clues, par, slips = 0 }: StoredGame): Exercise | undefined {
  return level && task && clues && par
    ? { level, task, clues: clues.map(rowFromText), par, slips }
    : undefined;
}

/** Null unless the rules are legal and the moves could have been played. */
export function decodeGame(stored: StoredGame): Game | null {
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
    duel,
    day,
    assisted,
    practice,
  } = stored;
  const codemaker = codemakerOf(stored);
  const puzzle = grade && clues && { grade, clues: clues.map(codeFromText) };
  const exercise = exerciseOf(stored);
  const run = stored.run && parseRun(stored.run, clues);
  const { hasClues, hasLevels, contest, isDated } = descriptorOf(mode);
  const hasItsParts =
    hasClues === Boolean(puzzle) &&
    hasLevels === Boolean(exercise) &&
    (contest === 'run') === Boolean(run) &&
    (contest === 'duel') === Boolean(duel) &&
    isDated === (day !== undefined);
  if (!codemaker || !hasItsParts) return null;
  const rules = { pegs, symbols, repeats, tries, strict };
  const game = {
    id,
    mode,
    rules,
    codemaker,
    moves: stored.moves.map(parseMove),
    puzzle,
    exercise,
    run,
    duel,
    day,
    assisted,
    practice,
  };
  return !rulesProblem(rules) && isPlayable(game) && isSoundContest(game) ? game : null;
}
