// One of a run's safes, and the route that they stand on.
import { dodgeOf } from '../engine/adversary';
import { marksFor, newBoard, secretOf, type Board } from '../engine/board';
import { sameCode, type Code } from '../engine/code';
import { lockOf } from '../engine/locks';
import { sameRules, type Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import type { SafeId, ToolId } from '../run-ids';

export interface Prize {
  readonly guesses: number;
  readonly tool?: ToolId;
}

/** The points for cracking a safe, for each guess under its par, and for each guess that is then in the pool. */
export interface Loot {
  readonly safe: number;
  readonly underPar: number;
  readonly spare: number;
}

export interface Safe {
  readonly id: SafeId;
  /** From 1. */
  readonly floor: number;
  readonly rules: Rules;
  /** Its secret or, if its code dodges, the guess of the row that it starts with. */
  readonly code: Code;
  /** It fixes which row lies, under a lock that has one. */
  readonly salt?: number;
  /** Any other rows that it starts with. */
  readonly clues: readonly Row[];
  readonly par?: number;
  readonly prize: Prize;
  readonly loot: Loot;
}

export interface Route {
  /** The guesses that the run starts with. */
  readonly pool: number;
  /** For each step of the way, the safes behind its doors. */
  readonly stops: readonly (readonly Safe[])[];
}

/** Only a boss joins two locks. */
export const isBoss = ({ rules }: Pick<Safe, 'rules'>): boolean => rules.locks.length > 1;

/** "4x6 fibber": its slots and symbols, and its locks. */
export const doorText = ({ pegs, symbols, locks }: Rules): string =>
  [`${pegs}x${symbols}`, ...locks].join(' ');

export function boardOf(
  { rules, code, salt, clues }: Pick<Safe, 'rules' | 'code' | 'salt' | 'clues'>,
  tries: number,
): Board {
  if (!lockOf(rules).dodges)
    return newBoard(rules, { kind: 'secret', secret: code, salt }, { given: clues, tries });
  // With no first row given, one line learnt by heart would beat it in every run.
  const first = { guess: code, ...marksFor(rules, dodgeOf({ rules, rows: [] }, code), code) };
  return newBoard(rules, { kind: 'adversary' }, { given: [first], tries });
}

/** For a board from a file. */
export function isBoardOf(board: Board, { rules, code, clues }: Safe): boolean {
  const { dodges } = lockOf(rules);
  const ownCode = dodges ? board.given[0]?.guess : secretOf(board);
  return (
    sameRules(board.rules, rules) &&
    sameCode(ownCode ?? [], code) &&
    (secretOf(board) === null) === dodges &&
    board.given.length === (dodges ? 1 : clues.length)
  );
}
