// A board as files carry it: flat, with codes as digits. It is part of the game codec.
import * as v from 'valibot';
import {
  newBoard,
  secretOf,
  type Board,
  type Codemaker,
  type Move,
  type Origin,
} from '../engine/board';
import { codeFromText, codeToText } from '../engine/code';
import { MAX_SEED_LENGTH, SALTS } from '../engine/deal';
import { inLockOrder } from '../engine/locks';
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import { rowFromText, rowToText } from '../engine/score';
import type { ModeRules } from '../games/modes';
import { LOCK_IDS } from '../lock-ids';
import { plainText, whole, word } from './lenient';

/** More than one of a run's safes can take, with every prize in the pool and every other guess free. */
export const MOST_MOVES = 200;
export const MOST_GIVEN_ROWS = 9;

/** A rule that a file lacks has its Classic value. Strict has a field of its own, and `locks` lists any other. */
export const RULE_FIELDS = {
  pegs: v.number(),
  symbols: v.number(),
  repeats: v.boolean(),
  tries: v.number(),
  locks: v.optional(v.array(word(LOCK_IDS))),
  strict: v.optional(v.boolean()),
} satisfies Record<keyof Rules | 'strict', v.GenericSchema>;

type StoredRules = v.InferOutput<v.ObjectSchema<typeof RULE_FIELDS, undefined>>;

export function encodeRules(rules: Rules): StoredRules {
  const listed = rules.locks.filter((lock) => lock !== 'strict');
  return {
    ...rules,
    locks: listed.length > 0 ? listed : undefined,
    strict: listed.length < rules.locks.length || undefined,
  };
}

export function decodeRules({ pegs, symbols, repeats, tries, locks, strict }: StoredRules): Rules {
  const listed = strict ? [...(locks ?? []), 'strict' as const] : locks;
  return {
    pegs,
    symbols,
    repeats,
    tries,
    locks: listed ? inLockOrder(listed) : CLASSIC_RULES.locks,
  };
}

export const BOARD_FIELDS = {
  ...RULE_FIELDS,
  secret: v.optional(v.string()),
  seed: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))),
  salt: v.optional(whole(0, SALTS - 1)),
  clues: v.optional(v.pipe(v.array(plainText), v.maxLength(MOST_GIVEN_ROWS))),
  moves: v.pipe(v.array(plainText), v.maxLength(MOST_MOVES)),
};
export type StoredBoard = v.InferOutput<v.ObjectSchema<typeof BOARD_FIELDS, undefined>>;

/** The moves that are stored by their names. */
const NAMED_MOVES = ['resign', 'struck'] as const;

/** "1122", or with its marks "1122 2,0". */
function encodeMove(move: Exclude<Move, { kind: 'tool' }>): string {
  if (move.kind !== 'guess') return move.kind;
  return move.marks ? rowToText({ guess: move.code, ...move.marks }) : codeToText(move.code);
}

function decodeMove(text: string): Move {
  if (text.includes(' ')) {
    const { guess, ...marks } = rowFromText(text);
    return { kind: 'guess', code: guess, marks };
  }
  const kind = NAMED_MOVES.find(
    (name) => name.length === text.length && name === text.toLowerCase(),
  );
  return kind ? { kind } : { kind: 'guess', code: codeFromText(text) };
}

export function encodeBoard(board: Board): StoredBoard {
  const { rules, codemaker, given, moves } = board;
  const { seed, salt }: Origin =
    codemaker.kind === 'secret' || codemaker.kind === 'awaited' ? codemaker : {};
  const secret = secretOf(board);
  return {
    ...encodeRules(rules),
    secret: secret ? codeToText(secret) : undefined,
    seed,
    salt,
    clues: given.length > 0 ? given.map(rowToText) : undefined,
    moves: moves.filter((move) => move.kind !== 'tool').map(encodeMove),
  };
}

/** `usual` is its codemaker if it has no secret. Null if it needs one. It has yet to be checked. */
export function decodeBoard(stored: StoredBoard, usual: ModeRules['codemaker']): Board | null {
  const { secret, seed, salt, clues = [], moves } = stored;
  const unset = usual === 'secret' ? null : { kind: usual, ...(usual === 'awaited' && { salt }) };
  const codemaker: Codemaker | null =
    secret === undefined ? unset : { kind: 'secret', secret: codeFromText(secret), seed, salt };
  const played = { given: clues.map(rowFromText), moves: moves.map(decodeMove) };
  return codemaker && newBoard(decodeRules(stored), codemaker, played);
}
