// A tape's worked example, a page at a time.
import { codeFromText, type Code } from '../engine/code';
import { rowFromText, type Row } from '../engine/score';
import { atMost, isIn, noFacts, notIn, withFacts, type Fact, type Facts } from '../reasoning/facts';
import type { ExampleStep, Tape } from './tape';

export interface ExamplePage {
  readonly key: string;
  /** Those on the board by now. */
  readonly rows: readonly Row[];
  readonly citedRows: readonly number[];
  readonly facts: readonly Fact[];
  readonly known: Facts;
  /** The guess whose piles are drawn. */
  readonly guess: Code | null;
}

function factOf(note: string): Fact {
  const [symbol = 0, slot] = note.split(/[/@]/).map(Number);
  if (slot === undefined) return atMost(symbol, 0);
  return (note.includes('@') ? isIn : notIn)(symbol, slot - 1);
}

const factsOf = ({ notes }: ExampleStep): Fact[] => notes?.split(' ').map(factOf) ?? [];

export function examplePages({ example: { rules, rows, steps } }: Tape): ExamplePage[] {
  return steps.map((step, index) => {
    const soFar = steps.slice(0, index + 1);
    return {
      key: step.key,
      rows: rows.slice(0, Math.max(0, ...soFar.flatMap((each) => each.rows))).map(rowFromText),
      citedRows: step.rows.map((row) => row - 1),
      facts: factsOf(step),
      guess: step.piles ? codeFromText(step.piles) : null,
      known: withFacts(noFacts(rules), soFar.flatMap(factsOf)),
    };
  });
}
