// The reasoner: from rows and known facts to the simplest next step.
import type { Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import { ascending } from '../numbers';
import type { AnyClue } from './clue';
import {
  changesGrid,
  factsBetween,
  holds,
  noFacts,
  ofKind,
  withFacts,
  type Fact,
  type Facts,
} from './facts';
import {
  isHarder,
  suitedTo,
  type Difficulty,
  type Premise,
  type Technique,
  type TechniqueId,
  type Use,
} from './technique';
import { WITH_LIKE_ROWS, WITH_ONE_ROW, WITH_TWO_ROWS } from './techniques/direct';
import { SHORTLIST } from './techniques/shortlist';
import { LONG_CHAIN, SUPPOSE, WHAT_IF } from './techniques/supposing';
import { remark, thoughtsOf, type Thought } from './thought';
import { cluesOf, vouchingsFor, type Vouching } from './trust';
import { trueFacts } from './truth';

/** The last resort. It takes `wanted` on trust, so those must have been checked against every code. */
const SEARCH: Technique = {
  id: 'search',
  difficulty: 'search',
  find(known, clues, wanted) {
    // Reveal only one symbol's strikes, which is often enough to get the player going again.
    const strikes = ofKind(wanted, 'not-in');
    const [first] = [...strikes, ...wanted];
    if (!first) return [];
    const ofFirst = strikes.filter(({ symbol }) => symbol === first.symbol);
    const because = (): Premise[] => [{ say: 'no-short-reason' }, { say: 'checked-every-code' }];
    return [{ technique: SEARCH, clues, facts: ofFirst.length > 0 ? ofFirst : [first], because }];
  },
};

/** In the order in which they are tried. */
export const TECHNIQUES: readonly Technique[] = [
  ...WITH_ONE_ROW,
  ...WITH_LIKE_ROWS,
  WHAT_IF,
  ...WITH_TWO_ROWS,
  SUPPOSE,
  SHORTLIST,
  LONG_CHAIN,
  SEARCH,
];

export const techniquesAmong = (ids: readonly TechniqueId[]): Technique[] =>
  TECHNIQUES.filter(({ id }) => ids.includes(id));

export interface Step {
  readonly technique: TechniqueId;
  readonly difficulty: Difficulty;
  /** The indices of the rows that it rests on, besides what was known. */
  readonly rows: readonly number[];
  /** Where one row may be false, what it says to show that those are not. */
  readonly vouchings: readonly Vouching[];
  /** What it makes known. */
  readonly facts: readonly Fact[];
  readonly thoughts: readonly Thought[];
  /** All that is known after it. */
  readonly known: Facts;
}

/** The rows of a game, read once for many steps. */
export interface Case {
  readonly clues: readonly AnyClue[];
  /** Every fact that the rows prove, found by checking all codes. It says which facts are worth supposing. */
  readonly truth: Facts;
  /** The techniques allowed. */
  readonly techniques: readonly Technique[];
}

export function caseOf(board: Rules, rows: readonly Row[], techniques = TECHNIQUES): Case {
  const clues = cluesOf(board, rows);
  return { clues, truth: trueFacts(board, rows), techniques: suitedTo(clues, techniques) };
}

/** `earlier` are the steps before it in its proof. */
export function stepOf(use: Use, known: Facts, earlier: readonly Step[] = []): Step {
  const { finding } = use;
  const { technique, clues, spelledOut = [] } = finding;
  const isNew = (fact: Fact): boolean => !holds(known, fact);
  const facts = [...new Set([...use.facts, ...spelledOut])].filter(isNew);
  const vouchings = vouchingsFor(
    clues,
    known,
    earlier.flatMap((step) => step.vouchings),
  );
  const preface = vouchings.map(({ sentences }) => remark(sentences));
  const justSaid = preface.length > 0 ? [] : (earlier.at(-1)?.thoughts.at(-1)?.facts ?? []);
  const isClash = vouchings.some(({ isNews }) => isNews);
  return {
    technique: isClash ? 'clash' : technique.id,
    difficulty: isClash ? 'two-rows' : technique.difficulty,
    rows: ascending(
      clues.flatMap((clue) => [clue, ...(clue.trust?.clash ?? [])]).map(({ index }) => index),
    ),
    vouchings,
    facts,
    thoughts: [
      ...preface,
      ...thoughtsOf({ finding, facts: use.facts.filter(isNew) }, known, justSaid),
    ],
    known: withFacts(known, facts),
  };
}

/** Null when nothing is left to find, or nothing by techniques up to `hardest`. `known` must be true. */
function nextStep(
  { clues: all, truth, techniques }: Case,
  known: Facts,
  hardest: Difficulty = 'search',
): Step | null {
  const wanted = factsBetween(known, truth);
  if (wanted.length === 0) return null;
  // It takes several rows to show that one can be trusted.
  const clues = isHarder('two-rows', hardest) ? all.filter(({ trust }) => !trust) : all;
  for (const technique of techniques) {
    if (isHarder(technique.difficulty, hardest)) continue;
    const findings = technique.find(known, clues, wanted);
    const strikes = (fact: Fact): boolean => changesGrid(fact) && !holds(known, fact);
    const finding = findings.find(({ facts }) => facts.some(strikes)) ?? findings[0];
    if (finding) return stepOf({ finding, facts: finding.facts }, known);
  }
  return null;
}

export function* stepsFrom(aCase: Case, known: Facts, hardest?: Difficulty): Generator<Step> {
  for (
    let step = nextStep(aCase, known, hardest);
    step;
    step = nextStep(aCase, step.known, hardest)
  )
    yield step;
}

/** Every step from nothing to all that the rows prove. */
export const allSteps = (board: Rules, rows: readonly Row[], hardest?: Difficulty): Step[] => [
  ...stepsFrom(caseOf(board, rows), noFacts(board), hardest),
];
