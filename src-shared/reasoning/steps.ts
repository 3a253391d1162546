// The reasoner: from rows and known facts to the simplest next step.
import type { CodeSpace } from '../engine/code';
import type { Row } from '../engine/score';
import { cluesOf, type Clue } from './clue';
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
  type Difficulty,
  type Premise,
  type Technique,
  type TechniqueId,
  type Use,
} from './technique';
import { WITH_LIKE_ROWS, WITH_ONE_ROW, WITH_TWO_ROWS } from './techniques/direct';
import { SHORTLIST } from './techniques/shortlist';
import { LONG_CHAIN, SUPPOSE, WHAT_IF } from './techniques/supposing';
import { thoughtsOf, type Thought } from './thought';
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
  /** What it makes known. */
  readonly facts: readonly Fact[];
  readonly thoughts: readonly Thought[];
  /** All that is known after it. */
  readonly known: Facts;
}

/** The rows of a game, read once for many steps. */
export interface Case {
  readonly clues: readonly Clue[];
  /** Every fact that the rows prove, found by checking all codes. It says which facts are worth supposing. */
  readonly truth: Facts;
  /** The techniques allowed. */
  readonly techniques: readonly Technique[];
}

export const caseOf = (board: CodeSpace, rows: readonly Row[], techniques = TECHNIQUES): Case => ({
  clues: cluesOf(board, rows),
  truth: trueFacts(board, rows),
  techniques,
});

/** `justSaid` are the facts that the step before it ended on. */
export function stepOf(use: Use, known: Facts, justSaid: readonly Fact[] = []): Step {
  const { finding } = use;
  const { technique, clues, spelledOut = [] } = finding;
  const isNew = (fact: Fact): boolean => !holds(known, fact);
  const facts = [...new Set([...use.facts, ...spelledOut])].filter(isNew);
  return {
    technique: technique.id,
    difficulty: technique.difficulty,
    rows: clues.map(({ index }) => index),
    facts,
    thoughts: thoughtsOf({ finding, facts: use.facts.filter(isNew) }, known, justSaid),
    known: withFacts(known, facts),
  };
}

/** Null when nothing is left to find, or nothing by techniques up to `hardest`. `known` must be true. */
function nextStep(
  { clues, truth, techniques }: Case,
  known: Facts,
  hardest: Difficulty = 'search',
): Step | null {
  const wanted = factsBetween(known, truth);
  if (wanted.length === 0) return null;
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
export const allSteps = (board: CodeSpace, rows: readonly Row[], hardest?: Difficulty): Step[] => [
  ...stepsFrom(caseOf(board, rows), noFacts(board), hardest),
];
