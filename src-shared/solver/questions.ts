// Everything that the game can ask the solver.
import type { WrongAnswer } from '../course/answers';
import type { Code } from '../engine/code';
import type { Strength } from '../engine/strength';
import { noFacts, type Facts, type SlotFact } from '../reasoning/facts';
import { solutionOf } from '../reasoning/grade';
import { allSteps, type Step } from '../reasoning/steps';
import { restingOnRowsFrom } from '../reasoning/truth';
import { smallestClash } from './clash';
import { gradingOf, type Grading } from './grading';
import { first, knuth } from './heuristics';
import { nextHint } from './hint';
import type { Hint, NotedEvidence, Objection } from './hint-kinds';
import type { OnProgress } from './judges';
import { lessonsOf, type Lessons } from './lessons';
import { objectionTo, type LevelEvidence } from './objection';
import { latestPosition, type Evidence } from './position';
import { review, type Review } from './review';
import { bestGuess, type Suggestion } from './suggestion';

/** The codes that fit are listed when there are no more than this. */
export const FEW_CODES = 24;

interface Kinds {
  fitting: [Evidence, { readonly count: number; readonly codes: readonly Code[] }];
  hint: [NotedEvidence, Hint];
  objection: [LevelEvidence & { readonly wrong: WrongAnswer }, Objection];
  /** All that follows by steps of one row at a time. */
  oneRowFacts: [Evidence, Facts];
  /** The strikes and certainties that would be unproved without the last row. */
  restingOnLastRow: [Evidence, readonly SlotFact[]];
  /** The indices of a smallest set of the rows that cannot all be right. */
  clash: [Evidence, readonly number[]];
  bestGuess: [Evidence, Suggestion];
  machineGuess: [Evidence & { readonly strength: Strength }, Code];
  review: [Evidence & { readonly given: number }, Review];
  lessons: [Evidence, Lessons];
  grading: [Evidence & { readonly given: number }, Grading];
  solution: [Evidence, readonly Step[]];
}
export type Topic = keyof Kinds;
export type Question<T extends Topic> = Kinds[T][0];
export type Answer<T extends Topic> = Kinds[T][1];

const ANSWERS: { [T in Topic]: (question: Question<T>, onProgress: OnProgress) => Answer<T> } = {
  fitting(evidence) {
    const { space, secrets } = latestPosition(evidence);
    const listed = secrets.length <= FEW_CODES ? Array.from(secrets) : [];
    return { count: secrets.length, codes: listed.map((secret) => space.codeOf(secret)) };
  },
  hint: nextHint,
  objection: (question) => objectionTo(question, question.wrong),
  oneRowFacts: ({ rules, rows }) =>
    allSteps(rules, rows, 'one-row').at(-1)?.known ?? noFacts(rules),
  restingOnLastRow: ({ rules, rows }) => restingOnRowsFrom(rules, rows, rows.length - 1),
  clash: ({ rules, rows }) => smallestClash(rules, rows),
  bestGuess,
  machineGuess(question, onProgress) {
    if (question.strength === 'perfect') return bestGuess(question, onProgress).guess;
    const position = latestPosition(question);
    return position.space.codeOf({ simple: first, clever: knuth }[question.strength](position));
  },
  review: ({ rules, rows, given }, onProgress) => review(rules, rows, given, onProgress),
  lessons: lessonsOf,
  grading: (question, onProgress) => gradingOf(question, question.given, onProgress),
  solution: ({ rules, rows }) => solutionOf(rules, rows),
};

export function answer<T extends Topic>(
  topic: T,
  question: Question<T>,
  onProgress: OnProgress = () => undefined,
): Answer<T> {
  return ANSWERS[topic](question, onProgress);
}
