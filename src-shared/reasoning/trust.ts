// Where one row may be false, a row is trusted once the others are seen to clash without it.
import { clashFinder } from '../engine/clash';
import type { CodeSpace } from '../engine/code';
import { isWin } from '../engine/fitting';
import { mayFib, type Locked } from '../engine/locks';
import type { Row } from '../engine/score';
import { clueOf, copiesOf, hasExact, isScored, repeated, type AnyClue, type Trust } from './clue';
import { holds, implies, noFacts, withFacts, type Facts } from './facts';
import type { Sentence } from './sentence';
import { statementsOf } from './statements';
import { isFact, type Finding, type Premise } from './technique';
import { findContradiction } from './techniques/contradiction';
import { ROW_READINGS } from './techniques/direct';
import { groundsFrom } from './thought';

const readingsOf = (blank: Facts, clue: AnyClue): Finding[] =>
  ROW_READINGS.flatMap(({ find }) => find(blank, [clue], []));

/** Between them, the two rows claim more symbols than a code has. */
function tooManyMarks(one: AnyClue, other: AnyClue): Sentence[] | null {
  if (!isScored(one) || !isScored(other)) return null;
  const rows = [one.index, other.index];
  const shared = repeated(one.symbols, (symbol) =>
    Math.min(copiesOf(one, symbol), copiesOf(other, symbol)),
  );
  const count = one.marks + other.marks;
  if (count - shared.length <= one.guess.length) return null;
  return [
    { say: 'marks-in-all', rows, mark: 'any', count },
    { say: 'may-count-twice', rows, symbols: shared },
    { say: 'marks-fill-at-least', rows, count: count - shared.length },
    { say: 'too-many-symbols', count: one.guess.length },
  ];
}

const asAssumed = (premises: readonly Premise[]): Sentence[] =>
  premises.flatMap((premise): Sentence | [] =>
    isFact(premise) ? [] : 'stance' in premise ? { ...premise, stance: 'assumed' } : premise,
  );

/** What one row says at a glance breaks the other. */
function breaking(blank: Facts, one: AnyClue, other: AnyClue): Sentence[][] {
  return readingsOf(blank, one).flatMap(({ facts, because }) => {
    const premises = findContradiction(withFacts(blank, facts), [other])?.premises;
    const told = facts.filter((fact) =>
      premises?.filter(isFact).some((need) => implies(fact, need)),
    );
    if (!premises || told.length === 0) return [];
    const opening: Sentence = { say: 'if-row-true', row: one.index };
    return [
      [
        opening,
        ...asAssumed(because(told)),
        ...statementsOf(told, 'follows', [one]),
        ...asAssumed(premises),
      ],
    ];
  });
}

/** The shortest reason that two rows clash. Empty if there is no simple one, or there are more rows. */
function whyTheyClash(blank: Facts, [one, other, third]: readonly AnyClue[]): Sentence[] {
  if (!one || !other || third) return [];
  const reasons = [...breaking(blank, one, other), ...breaking(blank, other, one)];
  return tooManyMarks(one, other) ?? reasons.sort((a, b) => a.length - b.length)[0] ?? [];
}

const doubted = (clue: AnyClue): AnyClue => ({
  ...clue,
  exact: undefined,
  near: undefined,
  order: undefined,
  marks: undefined,
  trust: undefined,
  claim: clue,
});

/** The rows as the techniques may read them. One that may be false shows no marks, and keeps them as its claim. */
export function cluesOf(rules: CodeSpace & Locked, rows: readonly Row[]): AnyClue[] {
  const clues = rows.map((row, index) => clueOf(rules, row, index));
  if (!mayFib(rules)) return clues;
  const blank = noFacts(rules);
  const clashWithout = clashFinder(rules, rows);
  return clues.map((clue): AnyClue => {
    if (isWin(clue) || !hasExact(clue)) return clue;
    const clash = clashWithout(clue.index).flatMap((index) => clues[index] ?? []);
    if (clash.length === 0) return doubted(clue);
    const firstFruits = readingsOf(blank, clue).flatMap(({ facts }) =>
      facts.filter((fact) => !holds(blank, fact)),
    );
    return { ...clue, trust: { clash, why: whyTheyClash(blank, clash), firstFruits } };
  });
}

const needsWideClash = ({ trust }: AnyClue): boolean => (trust?.clash.length ?? 0) > 2;

/** Only a clash of two rows can be seen at a glance. These clues trust no other. Null if that changes nothing. */
export const plainlyTrusted = (clues: readonly AnyClue[]): AnyClue[] | null =>
  clues.some(needsWideClash)
    ? clues.map((clue) => (needsWideClash(clue) ? doubted(clue) : clue))
    : null;

/** Why all rows but the `suspects` are true. */
export interface Vouching {
  readonly sentences: readonly Sentence[];
  readonly suspects: readonly number[];
  /** Whether the player has yet to meet it, as far as their notes show. */
  readonly isNews: boolean;
}

function vouchingBy({ clash, why, firstFruits }: Trust, known: Facts): Vouching {
  const isNews = !firstFruits.some((fact) => holds(known, fact));
  const [caught] =
    clash.length > 2 ? clash.flatMap((clue) => findContradiction(known, [clue]) ?? []) : [];
  const row = caught?.clues[0]?.index;
  if (caught && row !== undefined)
    return {
      sentences: [...groundsFrom(caught.premises, known), { say: 'is-the-fib', row }],
      suspects: [row],
      isNews,
    };
  const rows = clash.map(({ index }) => index);
  const sentences: Sentence[] = [
    ...(isNews ? why : []),
    { say: 'rows-clash', rows, mark: 'any' },
    { say: 'others-are-true' },
  ];
  return { sentences, suspects: rows, isNews };
}

/** What has to be said before these rows are relied on, beyond what has been `said`. */
export function vouchingsFor(
  clues: readonly AnyClue[],
  known: Facts,
  said: readonly Vouching[],
): Vouching[] {
  const added: Vouching[] = [];
  for (const { trust, index } of clues) {
    if (trust && [...said, ...added].every(({ suspects }) => suspects.includes(index)))
      added.push(vouchingBy(trust, known));
  }
  return added;
}
