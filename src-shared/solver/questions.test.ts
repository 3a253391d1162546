import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeAt, codeProblem, codeToText, sameCode } from '../engine/code';
import { CLASSIC_RULES, VARIANT_RULES } from '../engine/rules';
import { spaceOf } from '../engine/space';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { plainSearch } from '../testing/plain-search';
import { allCodes, codesThatFit, markedRows, playedRows, rowsFor } from '../testing/rows';
import { estimateWith, evenSplit } from './estimate';
import { playOut, totalOf } from './heuristics';
import { Optimum } from './optimum';
import { latestPosition, opening } from './position';
import { answer } from './questions';
import { review } from './review';

describe('a review', () => {
  const figures = (text) =>
    review({ rules: CLASSIC_RULES, rows: playedRows(text) }).rows.map(
      ({ before, best, played }) => [before, best, played],
    );

  test('holds the worked examples to the digit', () => {
    expect(figures('3632 1122 1344 3526 1462 3632')).toEqual([
      [1296, 5625, 5702],
      [256, 898, 903],
      [44, 118, 121],
      [7, 14, 14],
      [1, 1, 1],
    ]);
    expect(figures('6426 1123 4455 1123 6262 6426')).toEqual([
      [1296, 5625, 5625],
      [182, 618, 632],
      [30, 77, 107],
      [30, 77, 82],
      [4, 7, 8],
    ]);
    expect(['6666 1234', '6666 1112', '6666 5451'].map((text) => figures(text)[0][2])).toEqual([
      5673, 5791, 5625,
    ]);
  });

  test('knows which guesses could have won, and charges a whole guess for a repeated one', () => {
    const { rows } = review({
      rules: CLASSIC_RULES,
      rows: playedRows('6426 1123 4455 1123 6262 6426'),
    });
    expect(rows.map(({ playedCanWin }) => playedCanWin)).toEqual([true, false, false, false, true]);
    expect(rows[2].cost).toBe(1);
  });

  test('by estimate, a row that rules out nothing costs exactly 1 and holds no luck', () => {
    const { rows, isExact } = review({
      rules: VARIANT_RULES.super,
      rows: playedRows('31324 11223 11111 22222 33333 44444 55555 55555'),
    });
    const wasted = rows.filter(({ before, after }) => before === after);
    expect([isExact, wasted.length > 0]).toEqual([false, true]);
    for (const { cost, luck } of wasted) {
      expect(cost).toBeCloseTo(1, 9);
      expect(luck).toBeCloseTo(0, 9);
    }
    expect(rows.filter(({ cost }) => cost < 0 || cost > 1 + 1e-9)).toEqual([]);
  });

  test.each([
    [6, 6, false],
    [6, 7, false],
    [5, 6, false],
    [4, 10, false],
    [4, 8, true],
    [3, 10, true],
  ])('the even split on %ix%i (repeats %s) needs what it says', (pegs, symbols, repeats) => {
    const start = opening(spaceOf({ pegs, symbols, repeats }));
    const playedOut = totalOf(playOut(start, evenSplit)) / start.secrets.length;
    expect(Math.abs(estimateWith(start, evenSplit(start)) - playedOut)).toBeLessThan(0.1);
  });

  test('accounts for every guess, solved or not, exact or estimated', () => {
    const baselines = new Set();
    const property = fc.property(
      anyPosition(8000, 4),
      fc.boolean(),
      ({ rules, secret, rows }, solves) => {
        const all = [...rows, ...rowsFor(secret, solves ? [secret] : [])];
        const { mean, lostToChoices, gainedByLuck, stillExpected, isExact } = review({
          rules,
          rows: all,
        });
        expect(all.length + stillExpected).toBeCloseTo(mean + lostToChoices - gainedByLuck, 9);
        expect(stillExpected === 0).toBe(solves);
        baselines.add(isExact);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 25 });
    expect(baselines.size).toBe(2);
  });
});

test.each([true, false])('the pruned search agrees with a plain one (repeats %s)', (repeats) => {
  const fits = ({ rules, rows }) => codesThatFit(rules, rows);
  const small = anyPosition(360, 2).filter(
    (at) => at.rules.repeats === repeats && fits(at).length > 3 && fits(at).length <= 16,
  );
  const property = fc.property(small, fc.boolean(), fc.nat(), (at, strict, pick) => {
    const position = latestPosition({
      rules: { ...at.rules, locks: strict ? ['strict'] : [] },
      rows: at.rows,
    });
    const [secrets, optimum, plain] = [
      fits(at),
      new Optimum(position),
      plainSearch(allCodes(at.rules), strict),
    ];
    const other = secrets[pick % secrets.length];
    const { guess, total } = optimum.best(position);
    expect(total).toBe(plain.least(secrets));
    expect(plain.totalWith(secrets, position.space.codeOf(guess))).toBe(total);
    expect(optimum.totalWith(position, position.space.valueOf(other))).toBe(
      plain.totalWith(secrets, other),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test('a stored second guess is a best one, whatever form the opening took', () => {
  const anyCode = fc.nat(1295).map((index) => codeAt(CLASSIC_RULES, index));
  const property = fc.property(anyCode, anyCode, fc.boolean(), (secret, opening, strict) => {
    fc.pre(!sameCode(secret, opening));
    const [rules, rows] = [
      { ...CLASSIC_RULES, locks: strict ? ['strict'] : [] },
      rowsFor(secret, [opening]),
    ];
    const position = latestPosition({ rules, rows });
    const optimum = new Optimum(position);
    const { guess } = answer('bestGuess', { rules, rows });
    expect(optimum.totalWith(position, position.space.valueOf(guess))).toBe(
      optimum.best(position).total,
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test('the codes that fit are counted right', () => {
  const property = fc.property(anyPosition(8000, 4), ({ rules, rows }) => {
    const fits = codesThatFit(rules, rows);
    expect(answer('fitting', { rules, rows })).toEqual({
      count: fits.length,
      codes: fits.length <= 24 ? fits : [],
    });
  });
  fc.assert(property, { ...SEEDED, numRuns: 120 });
});

test('a smallest set of clashing rows is named', () => {
  const clashIn = (text) => answer('clash', { rules: CLASSIC_RULES, rows: markedRows(text) });
  expect(clashIn('1111:0,0 3344:1,0 1112:2,0')).toEqual([0, 2]);
  expect(clashIn('1111:2,0 5555:0,0 2222:2,0 3333:1,0')).toEqual([0, 2, 3]);
  expect(clashIn('1111:2,0 2222:2,0')).toEqual([]);
});

test('on the largest board a hint is a legal estimate that repeats, and exact at the end', () => {
  const rules = { ...CLASSIC_RULES, pegs: 6, symbols: 10, locks: ['strict'] };
  const rows = playedRows('490417 123456');
  const hint = answer('bestGuess', { rules, rows });
  expect(hint).toMatchObject({ isExact: false, canWin: true });
  expect(codeProblem(rules, hint.guess)).toBeNull();
  expect(answer('bestGuess', { rules, rows })).toEqual(hint);

  const last = answer('bestGuess', {
    rules,
    rows: playedRows('490417 490411 490412 490413 490414 490415 490416 490418 490419 490410'),
  });
  expect([codeToText(last.guess), last.isExact]).toEqual(['490417', true]);
});
