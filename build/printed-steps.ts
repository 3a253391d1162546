// The steps as `npm run explain` prints them. Rows, slots and symbols count from 1.
import { areMarksOf } from '../src-shared/engine/board';
import { codeFromText, codeProblem } from '../src-shared/engine/code';
import { isMarkedLate, shownOf } from '../src-shared/engine/locks';
import type { Rules } from '../src-shared/engine/rules';
import { marksFromText, marksToText, type Row } from '../src-shared/engine/score';
import { plainProse } from '../src-shared/languages/en/plain-text';
import { refusalInEnglish } from '../src-shared/languages/en/refusals';
import {
  countsAmong,
  factsBetween,
  isSlotFact,
  leastOf,
  mostOf,
  noFacts,
  type Facts,
} from '../src-shared/reasoning/facts';
import { allSteps } from '../src-shared/reasoning/steps';
import { TECHNIQUE_NAMES } from '../src-shared/reasoning/technique';
import { accept, refuse, type Result } from '../src-shared/result';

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

export function explain(board: Rules, rows: readonly Row[]): PrintedStep[] {
  const steps = allSteps(board, rows);
  return steps.map(({ technique, rows: cited, known, thoughts }, index) => ({
    technique: TECHNIQUE_NAMES[technique],
    rows: cited.map((row) => row + 1),
    facts: printedFacts(steps[index - 1]?.known ?? noFacts(board), known),
    words: plainProse(thoughts),
  }));
}

/** A row as these rules show one: `1122:1,0`, `1122:1` or `1122:1,higher`. */
export const exampleRow = (rules: Rules): string =>
  `1122:${marksToText(shownOf(rules, { exact: 1, near: 0, order: 'higher' }))}`;

/** Where marks come late, a guess may stand alone. */
export function parseRow(rules: Rules, text: string): Result<Row, string> {
  const [, digits, written = ''] =
    /^(\d+)(?::(.*))?$/.exec(text.trim().replace(/\s*([:,])\s*/g, '$1')) ?? [];
  const marks = written === '' && isMarkedLate(rules) ? {} : marksFromText(written);
  // Whether there are too many marks is for the caller to say.
  const isShaped =
    written === '' ||
    areMarksOf(rules, {
      ...marks,
      ...(marks?.near && { near: 0 }),
      exact: marks?.exact === rules.pegs ? rules.pegs : 0,
    });
  if (digits === undefined || !marks || !isShaped)
    return refuse(
      `"${text}" is not a row. Write a guess and its marks, as in ${exampleRow(rules)}.`,
    );
  const guess = codeFromText(digits);
  if (guess.length !== rules.pegs) return refuse(`${text}: A guess has ${rules.pegs} symbols.`);
  const problem = codeProblem(rules, guess);
  return problem ? refuse(`${text}: ${refusalInEnglish(problem)}`) : accept({ guess, ...marks });
}
