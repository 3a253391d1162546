// Which codes fit what a codebreaker has been told. Every such question is answered here.
import type { Code, CodeSpace } from './code';
import type { Rules } from './rules';
import { rowToText, scoreGuess, type Row, type Score } from './score';
import { spaceOf, UNPACKED_SCORES, type Space, type Values } from './space';

/** A look at the code without a guess: into a slot, counted from 0, or for a symbol. */
export type Probe =
  | { readonly kind: 'peek'; readonly slot: number }
  | { readonly kind: 'count'; readonly symbol: number };

/** What a probe found: the slot's symbol, or how many of the symbol there are. */
export type Reading = Probe & { readonly found: number };

/** All that a codebreaker has to go on. Here `rules.tries` counts the given rows too. */
export interface Evidence {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** How many of the rows were there from the start. */
  readonly given?: number;
  /** Whether the codemaker holds no code, and gives the marks that keep the most alive. */
  readonly isDodging?: boolean;
  readonly readings?: readonly (Reading & { readonly afterRows: number })[];
}

export const foundIn = (code: Code, probe: Probe): number =>
  probe.kind === 'peek'
    ? (code[probe.slot] ?? 0)
    : code.filter((symbol) => symbol === probe.symbol).length;

/** The rule itself: whether a code that would give the row's guess this score fits the row. */
const scoreFits = (row: Row, { exact, near }: Score): boolean =>
  exact === row.exact && near === row.near;

export const fitsReading = (code: Code, reading: Reading): boolean =>
  foundIn(code, reading) === reading.found;

/** The index of the first row that rules this code out, or -1. */
export const contradictedRow = (rows: readonly Row[], code: Code): number =>
  rows.findIndex((row) => !scoreFits(row, scoreGuess(code, row.guess)));

/** Those of the codes that fit the row. */
export function fittingRow(space: Space, codes: Values, row: Row): Values {
  const fits = Uint8Array.from(UNPACKED_SCORES, (score) => Number(scoreFits(row, score)));
  return space.withScores(space.valueOf(row.guess), codes, fits);
}

/** For each space, the rows that were last asked about, each with the codes left after it. */
const trails = new WeakMap<Space, { row: string; codes: Values }[]>();

/** The codes that fit, ascending. Only rows that differ from the last question's cost any work. */
export function fittingCodes({
  rules,
  rows,
  readings = [],
}: Omit<Evidence, 'rules'> & { rules: CodeSpace }): Values {
  const space = spaceOf(rules);
  const trail = trails.get(space) ?? [];
  trails.set(space, trail);
  let codes = space.all;
  for (const [index, row] of rows.entries()) {
    const text = rowToText(row);
    if (trail[index]?.row !== text)
      trail.splice(index, Infinity, { row: text, codes: fittingRow(space, codes, row) });
    codes = trail[index]?.codes ?? codes;
  }
  for (const reading of readings)
    codes = codes.filter((code) => fitsReading(space.codeOf(code), reading));
  return codes;
}

/** What was known just before the row at this index was played. */
export const evidenceBefore = (evidence: Evidence, index: number): Evidence => ({
  ...evidence,
  rows: evidence.rows.slice(0, index),
  readings: evidence.readings?.filter(({ afterRows }) => afterRows <= index),
});
