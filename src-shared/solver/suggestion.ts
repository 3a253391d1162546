import type { Code } from '../engine/code';
import { judged, type Progress } from './judges';
import { latestPosition, type Evidence } from './position';

export interface Suggestion {
  readonly guess: Code;
  readonly isExact: boolean;
  readonly canWin: boolean;
}

export function bestGuess(evidence: Evidence, onProgress: Progress, budget?: number): Suggestion {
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
