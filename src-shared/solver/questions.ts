// Everything that the game can ask the solver.
import type { Robot } from '../engine/board';
import { smallestClash } from '../engine/clash';
import type { Code } from '../engine/code';
import type { Evidence } from '../engine/fitting';
import { gridOf, noFacts, type Facts, type SlotFact } from '../reasoning/facts';
import { solutionOf } from '../reasoning/grade';
import type { Proof } from '../reasoning/proof';
import { allSteps } from '../reasoning/steps';
import { restingOnRowsFrom } from '../reasoning/truth';
import { gradingOf, type Grading } from './grading';
import { nextHint } from './hint';
import type { Hint, NotedEvidence, Objection } from './hint-kinds';
import type { OnProgress } from './judges';
import { lessonsOf, type Lessons } from './lessons';
import { objectionTo, type WrongAnswer } from './objection';
import { suspectsOf, type Suspects } from './piles';
import { latestPosition } from './position';
import { review, type Review } from './review';
import { bestGuess, robotGuess, type Suggestion } from './suggestion';

/** The codes that fit are listed when there are no more than this. */
export const FEW_CODES = 24;

interface Topics {
  fitting: [Evidence, { readonly count: number; readonly codes: readonly Code[] }];
  suspects: [Evidence & { readonly draft: Code }, Suspects];
  hint: [NotedEvidence, Hint];
  objection: [Evidence & { readonly wrong: WrongAnswer }, Objection];
  /** The strikes and certainties that follow by steps of one row at a time. */
  oneRowFacts: [Evidence, Facts];
  /** The strikes and certainties that would be unproved without the last row. */
  restingOnLastRow: [Evidence, readonly SlotFact[]];
  /** The indices of a smallest set of the rows that cannot all be right. */
  clash: [Evidence, readonly number[]];
  bestGuess: [Evidence, Suggestion];
  robotGuess: [Evidence & { readonly robot: Robot }, Code];
  review: [Evidence, Review];
  lessons: [Evidence, Lessons];
  grading: [Evidence, Grading];
  solution: [Evidence, Proof];
}
export type Topic = keyof Topics;
export type Question<T extends Topic> = Topics[T][0];
export type Answer<T extends Topic> = Topics[T][1];

const ANSWERS: { [T in Topic]: (question: Question<T>, onProgress: OnProgress) => Answer<T> } = {
  fitting(evidence) {
    const { space, secrets } = latestPosition(evidence);
    const listed = secrets.length <= FEW_CODES ? Array.from(secrets) : [];
    return { count: secrets.length, codes: listed.map((secret) => space.codeOf(secret)) };
  },
  suspects: (question) => suspectsOf(question, question.draft),
  hint: nextHint,
  objection: (question) => objectionTo(question, question.wrong),
  oneRowFacts: ({ rules, rows }) =>
    gridOf(allSteps(rules, rows, 'one-row').at(-1)?.known ?? noFacts(rules)),
  restingOnLastRow: ({ rules, rows, given }) =>
    restingOnRowsFrom(rules, rows, rows.length - 1, given),
  clash: ({ rules, rows }) => smallestClash(rules, rows),
  bestGuess,
  robotGuess: (question, onProgress) => robotGuess(question, question.robot, onProgress),
  review,
  lessons: lessonsOf,
  grading: gradingOf,
  solution: ({ rules, rows }) => solutionOf(rules, rows),
};

export function answer<T extends Topic>(
  topic: T,
  question: Question<T>,
  onProgress: OnProgress = () => undefined,
): Answer<T> {
  return ANSWERS[topic](question, onProgress);
}

/** What is to come of a question: of its answer, of its progress, and of the solver's failure. */
interface Reactions<T, Result> {
  answered(answer: T): Result;
  progressed?(share: number): Result;
  failed?(): Result;
}

/** A question that something is waiting on. Two that are alike in all but their reactions are asked once. */
export interface Pending<Result> extends Reactions<Answer<Topic>, Result> {
  readonly topic: Topic;
  readonly question: Question<Topic>;
  /** Tells apart two games that have the same question. */
  readonly gameId?: string;
  /** The answer is held back until it has been this long in coming. */
  readonly paceMs?: number;
}

export const asking = <T extends Topic, Result>(
  topic: T,
  question: Question<T>,
  reactions: Reactions<Answer<T>, Result>,
): Pending<Result> => ({ topic, question, ...reactions });
