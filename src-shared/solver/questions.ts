// Everything that the game can ask the solver.
import type { Code } from '../engine/code';
import type { Strength } from '../engine/game';
import type { Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import { smallestClash } from './clash';
import { bestDeduction, type Deduction } from './deductions';
import { first, knuth } from './heuristics';
import { judged } from './judges';
import { positionsOf, type Position } from './position';
import { review, type Review } from './review';

/** The codes that fit are listed when there are no more than this. */
export const FEW_CODES = 24;

/** All that a codebreaker has to go on. */
export interface Evidence {
  readonly rules: Rules;
  readonly rows: readonly Row[];
}

export interface Suggestion {
  readonly guess: Code;
  readonly isExact: boolean;
  readonly canWin: boolean;
}

interface Kinds {
  fitting: [Evidence, { readonly count: number; readonly codes: readonly Code[] }];
  deduction: [Evidence, Deduction | null];
  /** The indices of a smallest set of the rows that cannot all be right. */
  clash: [Evidence, readonly number[]];
  bestGuess: [Evidence, Suggestion];
  machineGuess: [Evidence & { readonly strength: Strength }, Code];
  review: [Evidence & { readonly given: number }, Review];
}
export type Topic = keyof Kinds;
export type Question<T extends Topic> = Kinds[T][0];
export type Answer<T extends Topic> = Kinds[T][1];

/** Takes the share of the work that is done, from 0 to 1. */
type Progress = (share: number) => void;

const latest = ({ rules, rows }: Evidence): Position => positionsOf(rules, rows).at(-1)!;

function bestGuess(evidence: Evidence, onProgress: Progress): Suggestion {
  const position = latest(evidence);
  return judged(evidence.rules, evidence.rows, onProgress, (judge) => {
    const { guess } = judge.best(position);
    return {
      guess: position.space.codeOf(guess),
      isExact: judge.isExact,
      canWin: position.secrets.includes(guess),
    };
  });
}

const ANSWERS: { [T in Topic]: (question: Question<T>, onProgress: Progress) => Answer<T> } = {
  fitting(evidence) {
    const { space, secrets } = latest(evidence);
    const listed = secrets.length <= FEW_CODES ? Array.from(secrets) : [];
    return { count: secrets.length, codes: listed.map((secret) => space.codeOf(secret)) };
  },
  deduction({ rules, rows }) {
    const [now, before] = positionsOf(rules, rows).reverse();
    return now && before ? bestDeduction(now.space, before.secrets, now.secrets) : null;
  },
  clash: ({ rules, rows }) => smallestClash(rules, rows),
  bestGuess,
  machineGuess(question, onProgress) {
    if (question.strength === 'perfect') return bestGuess(question, onProgress).guess;
    const position = latest(question);
    return position.space.codeOf({ simple: first, clever: knuth }[question.strength](position));
  },
  review: ({ rules, rows, given }, onProgress) => review(rules, rows, given, onProgress),
};

export function answer<T extends Topic>(
  topic: T,
  question: Question<T>,
  onProgress: Progress = () => undefined,
): Answer<T> {
  return ANSWERS[topic](question, onProgress);
}
