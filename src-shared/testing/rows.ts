// Rows written briefly, and the plain enumeration that the solver and the reasoner are checked against.
import {
  codeAt,
  codeCount,
  codeFromText,
  codeToText,
  sameCode,
  type Code,
  type CodeSpace,
} from '../engine/code';
import type { Locked } from '../engine/locks';
import { rowFromText, scoredRow, scoreGuess, type Row, type ScoredRow } from '../engine/score';
import { range } from '../numbers';

export const rowsFor = (secret: Code, guesses: readonly Code[]): ScoredRow[] =>
  guesses.map((guess) => scoredRow(secret, guess));

/** The secret, then the guesses: "3632 1122 1344". */
export function playedRows(text: string): ScoredRow[] {
  const [secret = [], ...guesses] = text.split(' ').map(codeFromText);
  return rowsFor(secret, guesses);
}

/** Guesses with their marks: "1122:1,0 1344:0,1". */
export const markedRows = (text: string): Row[] =>
  text.split(' ').map((row) => rowFromText(row.replace(':', ' ')));

export const allCodes = (rules: CodeSpace): Code[] =>
  range(codeCount(rules)).map((index) => codeAt(rules, index));

/** The locks as the manual states them, written out apart from the engine. For boards of up to nine symbols. */
export function isTrueRow(row: Row, code: Code): boolean {
  const { exact, near } = scoreGuess(code, row.guess);
  if ((row.exact ?? exact) !== exact || (row.near ?? near) !== near) return false;
  return !row.order || codeToText(code) > codeToText(row.guess) === (row.order === 'higher');
}

export function codesThatFit(
  rules: CodeSpace & Locked,
  rows: readonly Row[],
  among = allCodes(rules),
): Code[] {
  const areTrueEnough = (code: Code): boolean =>
    rules.locks.includes('fibber')
      ? rows.filter((row) => !isTrueRow(row, code)).length <= 1
      : rows.every((row) => isTrueRow(row, code));
  const winsOnlyIfPlayed = (code: Code): boolean =>
    rows.every((row) => sameCode(row.guess, code) === (row.exact === rules.pegs));
  return among.filter((code) => areTrueEnough(code) && winsOnlyIfPlayed(code));
}
