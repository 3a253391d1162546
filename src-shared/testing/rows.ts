// Rows written briefly, and the plain enumeration that the solver and the reasoner are checked against.
import { codeAt, codeCount, codeFromText } from '../engine/code';
import { contradictedRow, scoreGuess } from '../engine/score';
import { range } from '../numbers';

export const rowsFor = (secret, guesses) =>
  guesses.map((guess) => ({ guess, ...scoreGuess(secret, guess) }));

/** The secret, then the guesses: "3632 1122 1344". */
export function playedRows(text) {
  const [secret, ...guesses] = text.split(' ').map(codeFromText);
  return rowsFor(secret, guesses);
}

/** Guesses with their marks: "1122:1,0 1344:0,1". */
export const markedRows = (text) =>
  text.split(' ').map((row) => {
    const [guess, exact, near] = row.split(/[:,]/);
    return { guess: codeFromText(guess), exact: Number(exact), near: Number(near) };
  });

export const allCodes = (rules) => range(codeCount(rules)).map((index) => codeAt(rules, index));

export const codesThatFit = (rules, rows, among = allCodes(rules)) =>
  among.filter((code) => contradictedRow(rows, code) < 0);
