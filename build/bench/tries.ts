// How many tries each lock needs on each board.
import { costOf } from '../../src-shared/engine/board';
import { offeredRules } from '../../src-shared/engine/offers';
import {
  NAMED_VARIANTS,
  RULE_LIMITS,
  VARIANT_RULES,
  type Rules,
} from '../../src-shared/engine/rules';
import { LOCK_IDS } from '../../src-shared/lock-ids';
import { range } from '../../src-shared/numbers';
import { playedByFitting } from '../bots/lone-board';
import { quantile, report } from './report';

const GAMES = 2000;

/** The guesses that each of so many games takes, with tries to spare. */
export const guessesTaken = (rules: Rules, games: number): number[] =>
  range(games).map((game) =>
    costOf(playedByFitting({ ...rules, tries: RULE_LIMITS.tries.most }, `tries ${game}`)),
  );

export const shareWithin = (taken: readonly number[], tries: number): number =>
  taken.filter((guesses) => guesses <= tries).length / taken.length;

export function benchTries(): void {
  for (const variant of NAMED_VARIANTS) {
    for (const lock of LOCK_IDS) {
      const taken = guessesTaken({ ...VARIANT_RULES[variant], locks: [lock] }, GAMES);
      const tries = offeredRules(variant, lock)?.tries;
      const offer = tries
        ? `${(100 * shareWithin(taken, tries)).toFixed(1)}% in ${tries}`
        : 'not offered';
      report(
        `Tries: ${lock} on ${variant}`,
        `95% in ${quantile(taken, 0.95)}, ${offer}`,
        tries ? 'must 95%' : '',
      );
    }
  }
}
