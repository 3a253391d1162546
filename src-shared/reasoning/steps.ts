// The reasoner: from rows and known facts to the simplest next step.
import type { CodeSpace } from '../engine/code';
import type { Row } from '../engine/score';
import { cluesOf, type Clue } from './clue';
import {
  changesGrid,
  factsBetween,
  noFacts,
  ofKind,
  withFacts,
  type Fact,
  type Facts,
} from './facts';
import { factWords } from './phrases';
import {
  isHarder,
  LONGEST_REASON,
  type Difficulty,
  type Finding,
  type Technique,
  type TechniqueId,
} from './technique';
import { WITH_LIKE_ROWS, WITH_ONE_ROW, WITH_TWO_ROWS } from './techniques/direct';
import { SHORTLIST } from './techniques/shortlist';
import { LONG_CHAIN, SUPPOSE, WHAT_IF } from './techniques/supposing';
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
    const words = (told: readonly Fact[]): string =>
      `No short argument helps here. Checking every code that fits the rows shows that ${factWords(known, told)}.`;
    const nudge = 'Only a check of every code gets further.';
    return [{ clues, facts: ofFirst.length > 0 ? ofFirst : [first], nudge, words }];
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

export interface Step {
  readonly technique: TechniqueId;
  readonly nudge: string;
  readonly difficulty: Difficulty;
  readonly effort: number;
  /** The indices of the rows that it rests on, besides what was known. */
  readonly rows: readonly number[];
  /** What its words conclude. */
  readonly facts: readonly Fact[];
  readonly words: string;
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

/** If the reason is too long for the screen, its last facts are left for a later step. */
export function stepOf(technique: Technique, finding: Finding, known: Facts): Step {
  const { clues, facts, nudge, effort = 0 } = finding;
  const words = finding.words(facts);
  if (words.length > LONGEST_REASON && facts.length > 1)
    return stepOf(technique, { ...finding, facts: facts.slice(0, -1) }, known);
  const { id, difficulty } = technique;
  const rows = clues.map(({ index }) => index);
  const after = withFacts(known, facts);
  return { technique: id, nudge, difficulty, effort, rows, facts, words, known: after };
}

/** Null when nothing is left to find, or nothing by techniques up to `hardest`. `known` must be true. */
export function nextStep(
  { clues, truth, techniques }: Case,
  known: Facts,
  hardest: Difficulty = 'search',
): Step | null {
  const wanted = factsBetween(known, truth);
  if (wanted.length === 0) return null;
  for (const technique of techniques) {
    if (isHarder(technique.difficulty, hardest)) continue;
    const findings = technique.find(known, clues, wanted);
    const striking = findings.filter(({ facts }) => facts.some(changesGrid));
    for (const finding of [...striking, ...findings]) {
      const step = stepOf(technique, finding, known);
      if (step.words.length <= LONGEST_REASON) return step;
    }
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
