// What the recent games say of a player.
import {
  isAboutAsking,
  TAPES,
  tapeTeaching,
  type NumberedTape,
} from '../../../src-shared/course/levels';
import { sum } from '../../../src-shared/numbers';
import {
  GAMES_FOR_A_TREND,
  meanOf,
  mostMissed,
  trendOf,
} from '../../../src-shared/profile/progress';
import { TECHNIQUE_NAMES } from '../../../src-shared/reasoning/technique';
import type { Grading } from '../../../src-shared/solver/grading';
import { plural } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import { text } from '../page/page';

export function trendBlock(gradings: readonly Grading[]): Block {
  const skills = gradings.map(({ skill }) => skill);
  const trend = trendOf(skills);
  const mean = Math.round(meanOf(skills));
  if (!trend)
    return text(
      `Mean ${mean}. A trend needs ${plural(GAMES_FOR_A_TREND - skills.length, 'more game')}.`,
    );
  const change = `from ${trend.before} to ${trend.now}.`;
  if (trend.direction === 'steady') return text(`Steady, at about ${mean}.`);
  return trend.direction === 'rising'
    ? text(`Rising, ${change}`, 'good')
    : text(`Falling, ${change}`, 'accent');
}

export interface Weakness {
  readonly words: string;
  /** The tape that teaches it. */
  readonly tape?: NumberedTape;
}

/** A player who misses no deduction may still ask weak questions. */
export function weaknessIn(gradings: readonly Grading[]): Weakness {
  const missed = mostMissed(gradings);
  if (missed)
    return {
      words: `Most missed: "${TECHNIQUE_NAMES[missed.technique]}", ${missed.times === 1 ? 'once' : `${missed.times} times`}.`,
      tape: tapeTeaching(missed.technique),
    };
  const weakQuestions = sum(gradings.map((grading) => grading.weakQuestions));
  return weakQuestions > 0
    ? {
        words: `Nothing missed. ${plural(weakQuestions, 'weak question')}.`,
        tape: TAPES.find(isAboutAsking),
      }
    : { words: 'You missed no deduction.' };
}
