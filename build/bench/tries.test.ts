import { expect, test } from 'vitest';
import { offeredRules } from '../../src-shared/engine/offers';
import { NAMED_VARIANTS } from '../../src-shared/engine/rules';
import { LOCK_IDS } from '../../src-shared/lock-ids';
import { guessesTaken, shareWithin } from './tries';

const OFFERS = NAMED_VARIANTS.flatMap((variant) =>
  LOCK_IDS.filter((lock) => offeredRules(variant, lock)).map((lock) => [lock, variant]),
);

test.each(OFFERS)('under %s on %s, guessing codes that fit wins 95%% of games', (lock, variant) => {
  const rules = offeredRules(variant, lock);
  const taken = guessesTaken(rules, variant === 'super' ? 20 : 60);
  expect(shareWithin(taken, rules.tries)).toBeGreaterThanOrEqual(0.95);
});
