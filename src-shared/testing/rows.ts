// Rows written briefly, and the plain enumeration that the solver and the reasoner are checked against.
import { codeAt, codeCount, codeFromText, type Code, type CodeSpace } from '../engine/code';
import { contradictedRow } from '../engine/fitting';
import { rowFromText, scoredRow, type Row } from '../engine/score';
import { range } from '../numbers';

export const rowsFor = (secret: Code, guesses: readonly Code[]): Row[] =>
  guesses.map((guess) => scoredRow(secret, guess));

/** The secret, then the guesses: "3632 1122 1344". */
export function playedRows(text: string): Row[] {
  const [secret = [], ...guesses] = text.split(' ').map(codeFromText);
  return rowsFor(secret, guesses);
}

/** Guesses with their marks: "1122:1,0 1344:0,1". */
export const markedRows = (text: string): Row[] =>
  text.split(' ').map((row) => rowFromText(row.replace(':', ' ')));

export const allCodes = (rules: CodeSpace): Code[] =>
  range(codeCount(rules)).map((index) => codeAt(rules, index));

export const codesThatFit = (
  rules: CodeSpace,
  rows: readonly Row[],
  among = allCodes(rules),
): Code[] => among.filter((code) => contradictedRow(rows, code) < 0);
