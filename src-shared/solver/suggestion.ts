import type { Code } from '../engine/code';
import { judged, type OnProgress } from './judges';
import { isLastTry, latestPosition, type Evidence } from './position';

export interface Suggestion {
  readonly guess: Code;
  readonly isExact: boolean;
  readonly canWin: boolean;
}

/** On the last try only a guess that can win is any use. */
export function bestGuess(given: Evidence, onProgress: OnProgress, budget?: number): Suggestion {
  const evidence = isLastTry(given) ? { ...given, rules: { ...given.rules, strict: true } } : given;
  const position = latestPosition(evidence);
  return judged(
    evidence.rules,
    evidence.rows,
    onProgress,
    (judge) => {
      const { guess } = judge.best(position);
      return {
        guess: position.space.codeOf(guess),
        isExact: judge.isExact,
        canWin: position.secrets.includes(guess),
      };
    },
    budget,
  );
}
