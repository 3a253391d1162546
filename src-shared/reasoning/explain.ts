// The steps as `npm run explain` prints them. Rows, slots and symbols count from 1.
import { codeFromText, codeProblem, digitOf, type CodeSpace } from '../engine/code';
import type { Row } from '../engine/score';
import { refusalWords } from '../refusals';
import { accept, refuse, type Result } from '../result';
import { EXACT, NEAR, symbolIn } from '../signs';
import {
  countsAmong,
  factsBetween,
  isSlotFact,
  leastOf,
  mostOf,
  noFacts,
  type Facts,
} from './facts';
import { allSteps } from './steps';
import { TECHNIQUE_NAMES } from './technique';
import { sentencesIn, type Thought } from './thought';
import { proseOf } from './wording';

export type PrintedFact =
  | { readonly slot: number; readonly symbol: number; readonly is: boolean }
  | { readonly symbol: number; readonly least: number; readonly most: number };

export interface PrintedStep {
  readonly technique: string;
  readonly rows: readonly number[];
  /** All that is new, with what goes without saying. */
  readonly facts: readonly PrintedFact[];
  readonly words: string;
}

export function inPlainWords(words: string): string {
  return Array.from(words, (character) =>
    symbolIn(character) ? digitOf(symbolIn(character)) : character,
  )
    .join('')
    .replaceAll(EXACT, 'exact mark')
    .replaceAll(NEAR, 'near mark');
}

export const plainProse = (thoughts: readonly Thought[]): string =>
  inPlainWords(proseOf(sentencesIn(thoughts)));

function printedFacts(before: Facts, after: Facts): PrintedFact[] {
  const facts = factsBetween(before, after);
  const recounted = new Set(countsAmong(facts).map(({ symbol }) => symbol));
  return [
    ...[...recounted].map((symbol) => ({
      symbol,
      least: leastOf(after, symbol),
      most: mostOf(after, symbol),
    })),
    ...facts
      .filter(isSlotFact)
      .map(({ kind, slot, symbol }) => ({ slot: slot + 1, symbol, is: kind === 'in' })),
  ];
}

export function explain(board: CodeSpace, rows: readonly Row[]): PrintedStep[] {
  const steps = allSteps(board, rows);
  return steps.map(({ technique, rows: cited, known, thoughts }, index) => ({
    technique: TECHNIQUE_NAMES[technique],
    rows: cited.map((row) => row + 1),
    facts: printedFacts(steps[index - 1]?.known ?? noFacts(board), known),
    words: plainProse(thoughts),
  }));
}

/** Reads `1122:1,0`: a guess, its exact marks and its near marks. */
export function parseRow(board: CodeSpace, text: string): Result<Row, string> {
  const [, digits, exact, near] = /^\s*(\d+)\s*:\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (digits === undefined)
    return refuse(`"${text}" is not a row. Write a guess and its marks, as in 1122:1,0.`);
  const guess = codeFromText(digits);
  if (guess.length !== board.pegs) return refuse(`${text}: A guess has ${board.pegs} symbols.`);
  const problem = codeProblem(board, guess);
  return problem
    ? refuse(`${text}: ${refusalWords(problem)}`)
    : accept({ guess, exact: Number(exact), near: Number(near) });
}
