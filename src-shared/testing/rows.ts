// Rows written briefly, and the plain enumeration that the solver and the reasoner are checked against.
import { codeAt, codeCount, codeFromText, type Code, type CodeSpace } from '../engine/code';
import { rowsAgainst } from '../engine/fitting';
import type { Locked } from '../engine/locks';
import { rowFromText, scoredRow, type Row, type ScoredRow } from '../engine/score';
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

export const codesThatFit = (
  rules: CodeSpace & Locked,
  rows: readonly Row[],
  among = allCodes(rules),
): Code[] => among.filter((code) => rowsAgainst(rules, rows, code).length === 0);
