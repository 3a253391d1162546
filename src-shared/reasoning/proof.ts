// The steps that one conclusion needs, without those that merely came before it.
import type { Clue } from './clue';
import { holds, withFacts, type Facts } from './facts';
import { nextStep, stepOf, TECHNIQUES, type Case, type Step } from './steps';

/** The step's technique on its rows again, with other facts known. Null if it gives none of its facts now. */
function repeat(step: Step, clues: readonly Clue[], known: Facts): Step | null {
  const technique = TECHNIQUES.find(({ name }) => name === step.technique);
  const wanted = step.facts.filter((fact) => !holds(known, fact));
  const cited = clues.filter(({ index }) => step.rows.includes(index));
  const finding = technique
    ?.find(known, cited, wanted)
    .find(({ facts }) => wanted.some((fact) => holds(withFacts(known, facts), fact)));
  return technique && finding ? stepOf(technique, finding, known) : null;
}

type Goal = (known: Facts) => boolean;

/** Null unless they still reach the goal. */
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

/** The simplest steps from `start` until the goal is met. Null if the rows do not take it that far. */
export function proofOf(aCase: Case, start: Facts, goal: Goal): Step[] | null {
  if (!goal(aCase.truth)) return null;
  const steps: Step[] = [];
  for (let known = start; !goal(known);) {
    const step = nextStep(aCase, known);
    if (!step) return null;
    steps.push(step);
    known = step.known;
  }

  let kept = steps.slice(-1);
  for (const [index, step] of [...steps.entries()].slice(0, -1).reverse()) {
    kept = repeatAll(kept, aCase.clues, steps[index - 1]?.known ?? start, goal) ?? [step, ...kept];
  }
  return kept;
}
