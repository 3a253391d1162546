import fc from 'fast-check';
import { codeAt, codeCount, sameCode, type Code } from '../engine/code';
import { CLASSIC_RULES, rulesProblem, type Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import { rowsFor } from './rows';

export const SEEDED = { seed: 1982, numRuns: 300 };

export const anyRules = fc
  .record({
    pegs: fc.integer({ min: 3, max: 6 }),
    symbols: fc.integer({ min: 2, max: 10 }),
    repeats: fc.boolean(),
    tries: fc.integer({ min: 4, max: 20 }),
  })
  .map((rules) => ({ ...CLASSIC_RULES, ...rules }))
  .filter((rules) => rulesProblem(rules) === null);

export const anyRulesWithCodes = (count: number): fc.Arbitrary<{ rules: Rules; codes: Code[] }> =>
  anyRules.chain((rules) =>
    fc
      .array(fc.nat(codeCount(rules) - 1), { minLength: count, maxLength: count })
      .map((indices) => ({ rules, codes: indices.map((index) => codeAt(rules, index)) })),
  );

/** A secret and some wrong guesses at it, on a board of at most this many codes. */
export const anyPosition = (
  mostCodes: number,
  guesses: number,
): fc.Arbitrary<{ rules: Rules; secret: Code; rows: Row[] }> =>
  anyRulesWithCodes(1 + guesses)
    .filter(({ rules }) => codeCount(rules) <= mostCodes)
    .chain(({ rules, codes: [secret = [], ...others] }) =>
      fc.integer({ min: 0, max: guesses }).map((count) => ({
        rules,
        secret,
        rows: rowsFor(
          secret,
          others.slice(0, count).filter((guess) => !sameCode(guess, secret)),
        ),
      })),
    );
