import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../numbers';
import { anyRules, SEEDED } from '../testing/arbitraries';
import { refusalWords } from '../testing/english';
import { codeAt, codeCount, codeFromText, codeProblem, codeToText } from './code';
import { CLASSIC_RULES, rulesProblem } from './rules';

test('a classic code is its index in base 6, each digit plus one', () => {
  for (const index of range(1296)) {
    const digits = Array.from(index.toString(6).padStart(4, '0'), (digit) => Number(digit) + 1);
    expect(codeAt(CLASSIC_RULES, index)).toEqual(digits);
  }
});

test.each([
  [4, 6, true, 1296],
  [4, 6, false, 360],
  [4, 10, false, 5040],
  [6, 10, true, 1_000_000],
])('%i pegs of %i symbols, repeats %s, make %i codes', (pegs, symbols, repeats, count) => {
  expect(codeCount({ pegs, symbols, repeats })).toBe(count);
});

test('on any board the codes are legal, ascend, and survive being written down', () => {
  const value = (code) => code.reduce((total, symbol) => total * 11 + symbol, 0);
  const property = fc.property(anyRules, fc.nat(), (rules, pick) => {
    const index = pick % (codeCount(rules) - 1);
    const code = codeAt(rules, index);
    expect(codeProblem(rules, code)).toBeNull();
    expect(value(code)).toBeLessThan(value(codeAt(rules, index + 1)));
    expect(codeFromText(codeToText(code))).toEqual(code);
  });
  fc.assert(property, SEEDED);
});

test.each([
  [{ pegs: 2 }, /pegs must be from 3 to 6/],
  [{ pegs: 7 }, /pegs/],
  [{ pegs: 3.5 }, /pegs/],
  [{ symbols: 1 }, /symbols must be from 2 to 10/],
  [{ symbols: 11 }, /symbols/],
  [{ tries: 3 }, /tries must be from 4 to 20/],
  [{ tries: 21 }, /tries/],
  [{ symbols: 3, repeats: false }, /at least 4 symbols/],
])('the rules %j are refused', (change, reason) => {
  expect(refusalWords(rulesProblem({ ...CLASSIC_RULES, ...change }))).toMatch(reason);
});
