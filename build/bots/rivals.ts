// The runs with which the three rivals start the high scores.
import type { Strength } from '../../src-shared/engine/board';
import { summaryOf, type RunSummary } from '../../src-shared/games/high-scores';
import { runSeedOf } from '../../src-shared/heist/seed';
import { range } from '../../src-shared/numbers';
import { playRun } from './burglar';
import { atRandom } from './choosers';
import { RIVAL_GUESSERS } from './guessers';

const RUNS = 51;

/** A rival is good or bad at guessing, and takes any door. */
export const rivalsRunOn = (strength: Strength, seed: string): RunSummary =>
  summaryOf(playRun({ guesser: RIVAL_GUESSERS[strength], chooser: atRandom }, seed));

/** The middle one of its runs by score, so that it owes nothing to luck. */
export function usualRunOf(strength: Strength): RunSummary | undefined {
  const runs = range(RUNS).map((index) => rivalsRunOn(strength, runSeedOf(`rivals ${index}`)));
  return runs.sort((a, b) => a.score - b.score)[RUNS >> 1];
}
