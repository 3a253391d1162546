// The solver on boards with readings and given rows.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evidenceOf } from '../engine/board';
import { sameCode } from '../engine/code';
import { foundIn } from '../engine/fitting';
import { CLASSIC_RULES } from '../engine/rules';
import { scoredRow, scoreGuess } from '../engine/score';
import { spaceOf } from '../engine/space';
import { range } from '../numbers';
import { atMost } from '../reasoning/facts';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { dealt } from '../testing/games';
import { plainSearch } from '../testing/plain-search';
import { Player } from '../testing/player';
import { allCodes, codesThatFit, playedRows } from '../testing/rows';
import { Optimum } from './optimum';
import { suspectsIn } from './piles';
import { answer } from './questions';
import { Symmetry } from './symmetry';

/** Some rows, of which the first may be given, and a reading somewhere among those that are not. */
const anyCase = (repeats, mostCodes) =>
  fc
    .record({
      at: anyPosition(mostCodes, 3).filter(({ rules }) => rules.repeats === repeats),
      kind: fc.constantFrom('peek', 'count', 'check'),
      strict: fc.boolean(),
      picks: fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99)),
    })
    .map(({ at: { rules, secret, rows }, kind, strict, picks: [target, place, givenPick] }) => {
      const [slot, symbol] = [target % rules.pegs, 1 + (target % rules.symbols)];
      const probe = { kind, ...(kind !== 'count' && { slot }), ...(kind !== 'peek' && { symbol }) };
      const afterRows = place % (rows.length + 1);
      const reading = { ...probe, found: foundIn(secret, probe), afterRows };
      const evidence = {
        // These rows need not fit one another, so only a board without any can be strict.
        rules: { ...rules, tries: 10, locks: strict && rows.length === 0 ? ['strict'] : [] },
        rows,
        given: givenPick % (afterRows + 1),
        readings: [reading],
      };
      return { secret, evidence };
    });

const solved = ({ secret, evidence }) => ({
  ...evidence,
  rows: [...evidence.rows, scoredRow(secret, secret)],
});

function codesBefore({ rules, rows, readings: [reading] }, index) {
  const codes = codesThatFit(rules, rows.slice(0, index));
  return index < reading.afterRows
    ? codes
    : codes.filter((code) => foundIn(code, reading) === reading.found);
}

/** The real search, but with no symmetry that a reading could have broken. */
function searchWithoutSymmetry(rules) {
  const space = spaceOf(rules);
  function search(codes) {
    const secrets = Int32Array.from(codes, (code) => space.valueOf(code));
    const position = {
      space,
      secrets,
      symmetry: Symmetry.lasting(space),
      strict: rules.locks.includes('strict'),
    };
    return { position, optimum: new Optimum(position) };
  }
  return {
    least(codes) {
      const { position, optimum } = search(codes);
      return optimum.best(position).total;
    },
    totalWith(codes, guess) {
      const groups = new Set(codes.map((code) => JSON.stringify(scoreGuess(code, guess))));
      if (groups.size === 1 && !codes.some((code) => sameCode(code, guess))) return Infinity;
      const { position, optimum } = search(codes);
      return optimum.totalWith(position, space.valueOf(guess));
    },
  };
}

const enumeration = (rules) => plainSearch(allCodes(rules), rules.locks.includes('strict'));

describe.each([
  ['a search without symmetry', true, 256, searchWithoutSymmetry],
  ['a search without symmetry', false, 60, searchWithoutSymmetry],
  ['plain enumeration', true, 32, enumeration],
  ['plain enumeration', false, 24, enumeration],
])('with a reading, %s (repeats %s) agrees with', (_, repeats, mostCodes, searchFor) => {
  const check = (predicate) =>
    fc.assert(fc.property(anyCase(repeats, mostCodes), predicate), { ...SEEDED, numRuns: 30 });

  test('the best guess', () =>
    check(({ evidence }) => {
      const [search, codes] = [
        searchFor(evidence.rules),
        codesBefore(evidence, evidence.rows.length),
      ];
      const { guess, canWin, isExact } = answer('bestGuess', evidence);
      expect(search.totalWith(codes, guess)).toBe(search.least(codes));
      expect([isExact, canWin]).toEqual([true, codes.some((code) => sameCode(code, guess))]);
    }));

  test('the review and its lessons', () =>
    check((aCase) => {
      const evidence = solved(aCase);
      const search = searchFor(evidence.rules);
      const [review, lessons] = [answer('review', evidence), answer('lessons', evidence)];
      expect(lessons).toMatchObject(review);
      expect(review.rows.map(({ index }) => index)).toEqual(
        range(evidence.rows.length).slice(evidence.given),
      );
      for (const { index, guess, before, best, played, bestGuess, playedPiles } of lessons.rows) {
        const codes = codesBefore(evidence, index);
        const least = search.least(codes);
        expect([before, best, search.totalWith(codes, bestGuess)]).toEqual([
          codes.length,
          least,
          least,
        ]);
        expect(played).toBe(Math.min(search.totalWith(codes, guess), least + codes.length));
        expect(suspectsIn(playedPiles)).toBe(codes.length);
      }
    }));
});

test.each([0, 1])(
  'on the Classic board a PEEK after %i rows is not answered from the book',
  (afterRows) => {
    const readings = [{ kind: 'peek', slot: 2, found: 2, afterRows }];
    const evidence = { rules: CLASSIC_RULES, rows: playedRows('6126 1123'), readings };
    const [search, codes] = [searchWithoutSymmetry(CLASSIC_RULES), codesBefore(evidence, 1)];
    expect(search.totalWith(codes, answer('bestGuess', evidence).guess)).toBe(search.least(codes));
  },
);

describe('a guess against a PEEK', () => {
  const verdictWith = (afterRows) =>
    answer('lessons', {
      rules: CLASSIC_RULES,
      rows: playedRows('6126 1111 6126'),
      readings: [{ kind: 'peek', slot: 0, found: 6, afterRows }],
    }).rows[0].verdict;

  test('is a missed deduction that needs no proof', () => {
    // With a 6 in the first slot, the code cannot have four 1s.
    expect(verdictWith(0)).toEqual({
      kind: 'missed-deduction',
      missed: atMost(1, 3),
      proof: [],
      onward: [],
    });
  });

  test('is no miss if the PEEK came after it', () => {
    expect(verdictWith(1).kind).toBe('weak-question');
  });
});

test('given rows are not graded, but what they show can be missed', () => {
  const evidence = { rules: CLASSIC_RULES, rows: playedRows('1123 4456 4444 5555 1123') };
  const missesWith = (given) =>
    answer('grading', { ...evidence, given }).misses.map(({ rowIndex }) => rowIndex);
  expect([0, 2, 3].map(missesWith)).toEqual([[1, 2], [2], []]);
  expect(answer('review', { ...evidence, given: 3 }).rows).toMatchObject([
    { index: 3, before: 81 },
  ]);
});

test("a puzzle's right answer is perfect play", () => {
  const { board } = new Player(dealt({ mode: 'puzzle' })).enter('6126');
  expect(answer('grading', evidenceOf(board))).toEqual({
    skill: 100,
    isExact: true,
    misses: [],
    weakQuestions: 0,
  });
});
