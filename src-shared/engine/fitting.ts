// Which codes fit what a codebreaker has been told. Every such question is answered here.
import { range } from '../numbers';
import { sameCode, type Code, type CodeSpace } from './code';
import { lockOf, type Locked } from './locks';
import type { Rules } from './rules';
import {
  isMarked,
  marksOfRow,
  rowToText,
  truthOf,
  type Marks,
  type Row,
  type Truth,
} from './score';
import { spaceOf, UNPACKED_SCORES, type Space, type Values } from './space';

/** A look at the code without a guess: into a slot, counted from 0, for a symbol, or for that symbol in that slot. */
export type Probe =
  | { readonly kind: 'peek'; readonly slot: number }
  | { readonly kind: 'count'; readonly symbol: number }
  | { readonly kind: 'check'; readonly slot: number; readonly symbol: number };

/** What a probe found: the slot's symbol, or how many of the symbol there are where it looked. */
export type Reading = Probe & { readonly found: number };

/** All that a codebreaker has to go on. Here `rules.tries` counts the given rows too. */
export interface Evidence {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** How many of the rows were there from the start. */
  readonly given?: number;
  /** The index of the first row that a review is to judge, if not the first that was played. */
  readonly judgedFrom?: number;
  /** Whether the codemaker holds no code, and gives the marks that keep the most alive. */
  readonly isDodging?: boolean;
  readonly readings?: readonly (Reading & { readonly afterRows: number })[];
}

export function foundIn(code: Code, probe: Probe): number {
  if (probe.kind === 'count') return code.filter((symbol) => symbol === probe.symbol).length;
  const symbol = code[probe.slot] ?? 0;
  return probe.kind === 'peek' ? symbol : Number(symbol === probe.symbol);
}

/** The looks that a tool would take, if this were the code. */
export type Looking = (code: Code) => readonly Probe[];

export const readingsIn = (code: Code, looking: Looking): Reading[] =>
  looking(code).map((probe) => ({ ...probe, found: foundIn(code, probe) }));

/** Whether all that shows is true. */
const agrees = ({ exact, near, order }: Marks, truth: Truth): boolean =>
  (exact ?? truth.exact) === truth.exact &&
  (near ?? truth.near) === truth.near &&
  (order ?? truth.order) === truth.order;

export const isWin = ({ guess, exact }: Row): boolean => exact === guess.length;

/** Whatever the lock, a guess that is the code wins, and no other does. */
export const isAtOddsOverWin = (row: Row, code: Code): boolean =>
  isWin(row) !== sameCode(row.guess, code);

export const fitsReading = (code: Code, reading: Reading): boolean =>
  foundIn(code, reading) === reading.found;

/** The indices of the rows to which this code would have given other marks. */
export const wrongRows = (rows: readonly Row[], code: Code): number[] =>
  rows.flatMap((row, index) => (agrees(row, truthOf(code, row.guess)) ? [] : index));

/** The indices of the fewest rows, the earliest first, that together rule this code out. Empty if it fits. */
export function rowsAgainst(rules: Locked, rows: readonly Row[], code: Code): number[] {
  const { falseRows } = lockOf(rules);
  const wrong = wrongRows(rows, code);
  const enough = wrong.length > falseRows ? falseRows + 1 : 0;
  if (enough === 1) return wrong.slice(0, 1);
  const played = rows.findIndex((row) => isAtOddsOverWin(row, code));
  return played >= 0 ? [played] : wrong.slice(0, enough);
}

/** Those of the codes that would give the row its marks. */
export function fittingRow(space: Space, codes: Values, row: Row): Values {
  const { exact, near, order } = row;
  const guess = space.valueOf(row.guess);
  const isWon = isWin(row);
  const fits = new Uint8Array(UNPACKED_SCORES.length);
  UNPACKED_SCORES.forEach((score, packed) => {
    const isAlike = (exact ?? score.exact) === score.exact && (near ?? score.near) === score.near;
    fits[packed] = Number(isAlike && isWon === (score.exact === space.pegs));
  });
  const kept = space.withScores(guess, codes, fits);
  return order ? kept.filter((code) => code > guess === (order === 'higher')) : kept;
}

/** By each code's value, a bit for every row that it would give other marks. The first row's is the lowest. */
export function wrongRowBits(space: Space, rows: readonly Row[]): Int32Array {
  const bits = new Int32Array(space.bag.length).fill(2 ** rows.length - 1);
  rows.forEach((row, index) => {
    fittingRow(space, space.all, row).forEach((code) => {
      bits[code] = (bits[code] ?? 0) ^ (1 << index);
    });
  });
  return bits;
}

/** At each index, the codes against which at most so many rows tell. It goes as far as the locks forgive. */
type Survivors = readonly Values[];

function survivorsOf(space: Space, before: Survivors, row: Row): Survivors {
  return before.map((codes, wrongRows) => {
    const truthful = fittingRow(space, codes, row);
    const spared = before[wrongRows - 1];
    if (!spared || isWin(row)) return truthful;
    const either = new Set([...truthful, ...spared]);
    either.delete(space.valueOf(row.guess));
    return new Int32Array(either).sort();
  });
}

/** For each space, the rows that were last asked about, each with the codes left after it. */
const trails = new WeakMap<Space, { key: string; survivors: Survivors }[]>();

/** Only rows that differ from the last question's cost any work. */
function codesAfter(space: Space, rules: Locked, rows: readonly Row[]): Values {
  const trail = trails.get(space) ?? [];
  trails.set(space, trail);
  let survivors: Survivors = range(lockOf(rules).falseRows + 1).map(() => space.all);
  for (const [index, row] of rows.entries()) {
    const key = `${survivors.length} ${rowToText(row)}`;
    if (trail[index]?.key !== key)
      trail.splice(index, Infinity, { key, survivors: survivorsOf(space, survivors, row) });
    survivors = trail[index]?.survivors ?? survivors;
  }
  return survivors.at(-1) ?? space.all;
}

/** The codes that fit, ascending. */
export function fittingCodes({
  rules,
  rows,
  readings = [],
}: Omit<Evidence, 'rules'> & { rules: CodeSpace & Locked }): Values {
  const space = spaceOf(rules);
  let codes = codesAfter(space, rules, rows);
  for (const reading of readings)
    codes = codes.filter((code) => fitsReading(space.codeOf(code), reading));
  return codes;
}

/** The rows as they look until another is entered. The first `given` of them have always had their marks. */
export function asFirstSeen(rules: Locked, rows: Row[], given = 0): Row[] {
  const last = rows.at(-1);
  if (!last || rows.length <= given || rules.locks.length === 0 || isWin(last)) return rows;
  return rows.with(-1, { guess: last.guess, ...lockOf(rules).showsAtFirst(marksOfRow(last)) });
}

/** The last guess, if its marks are still to come. */
export function unmarkedGuess(rows: readonly Row[]): Code | undefined {
  const last = rows.at(-1);
  return last && !isMarked(last) ? last.guess : undefined;
}

/** What was known just before the row at this index was played. */
export const evidenceBefore = (evidence: Evidence, index: number): Evidence => ({
  ...evidence,
  rows: asFirstSeen(evidence.rules, evidence.rows.slice(0, index), evidence.given),
  readings: evidence.readings?.filter(({ afterRows }) => afterRows <= index),
});
