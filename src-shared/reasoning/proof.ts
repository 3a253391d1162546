// The steps that one conclusion needs, without those that merely came before it.
import type { Clue } from './clue';
import { changesGrid, holds, withFacts, type Fact, type Facts } from './facts';
import { nextStep, stepOf, TECHNIQUES, type Case, type Step } from './steps';
import { LONGEST_REASON, type Difficulty } from './technique';
import { ALL_THERE } from './techniques/counting';

/**
 * Tries a step again with fewer facts known. Null if it now proves nothing that it did, or takes
 * more effort: two easy steps are better than one hard one.
 */
function repeat(step: Step, clues: readonly Clue[], known: Facts): Step | null {
  const technique = TECHNIQUES.find(({ id }) => id === step.technique);
  const wanted = step.facts.filter((fact) => !holds(known, fact));
  const cited = clues.filter(({ index }) => step.rows.includes(index));
  const finding = technique
    ?.find(known, cited, wanted)
    .find(({ facts }) => wanted.some((fact) => holds(withFacts(known, facts), fact)));
  if (!technique || !finding || (finding.effort ?? 0) > step.effort) return null;
  const isWorthTelling = (fact: Fact): boolean =>
    finding.facts.some(changesGrid) || wanted.some(({ symbol }) => symbol === fact.symbol);
  const again = stepOf(
    technique,
    { ...finding, facts: finding.facts.filter(isWorthTelling) },
    known,
  );
  return again.facts.length > 0 && again.words.length <= LONGEST_REASON ? again : null;
}

type Goal = (known: Facts) => boolean;

/** Tries the steps again from `start`. Null if they no longer reach the goal. */
function repeatAll(
  steps: readonly Step[],
  clues: readonly Clue[],
  start: Facts,
  goal: Goal,
): Step[] | null {
  const again: Step[] = [];
  let known = start;
  for (const step of steps) {
    const next = goal(known) ? null : repeat(step, clues, known);
    if (next) again.push(next);
    known = next?.known ?? known;
  }
  return goal(known) ? again : null;
}

/** Splits a step that only counts symbols into one step for each fact. "All there" is clearer left whole. */
const narrowed = (step: Step): Step[] =>
  step.facts.length > 1 && step.technique !== ALL_THERE.id && !step.facts.some(changesGrid)
    ? step.facts.map((fact) => ({ ...step, facts: [fact] }))
    : [];

/** The simplest steps from `start` until the goal is met. Null if the rows do not take it that far. */
export function proofOf(
  aCase: Case,
  start: Facts,
  goal: Goal,
  hardest?: Difficulty,
): Step[] | null {
  if (!goal(aCase.truth)) return null;
  const steps: Step[] = [];
  for (let known = start; !goal(known);) {
    const step = nextStep(aCase, known, hardest);
    if (!step) return null;
    steps.push(step);
    known = step.known;
  }

  let kept = steps.slice(-1);
  for (const [index, step] of [...steps.entries()].slice(0, -1).reverse()) {
    const before = steps[index - 1]?.known ?? start;
    const shorter = [kept, ...narrowed(step).map((part) => [part, ...kept])];
    kept = shorter.reduce<Step[] | null>(
      (found, each) => found ?? repeatAll(each, aCase.clues, before, goal),
      null,
    ) ?? [step, ...kept];
  }
  return kept;
}

/** In ascending order, without repeats. */
export const rowsCitedBy = (proof: readonly Step[]): number[] =>
  [...new Set(proof.flatMap(({ rows }) => rows))].sort((a, b) => a - b);
