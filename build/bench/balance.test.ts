import { expect, test } from 'vitest';
import { STRENGTHS } from '../../src-shared/engine/board';
import { rivalsRun } from '../../src-shared/games/high-scores';
import { ALL_DOORS, rulesOf } from '../../src-shared/heist/building';
import coachMeans from '../../src-shared/heist/coach-means.json' with { type: 'json' };
import { doorText } from '../../src-shared/heist/safe';
import { atRandom } from '../bots/choosers';
import { COACH, FITTING, FORGETFUL } from '../bots/guessers';
import { meanAtSafe } from '../bots/lone-board';
import { rivalsRunOn } from '../bots/rivals';
import { caughtByFloor, distinctRoutes, finishRate, runsOf } from './balance';

// The benchmark plays more runs, has the coach play too, and has the doors chosen well.
test('few runs are finished by heeding two rows, and about half by heeding all', () => {
  const [careless, careful] = [FORGETFUL, FITTING].map((guesser) =>
    runsOf({ guesser, chooser: atRandom }, 100),
  );
  expect(finishRate(careless)).toBeGreaterThan(0);
  expect(finishRate(careless)).toBeLessThanOrEqual(0.15);
  expect(finishRate(careful)).toBeGreaterThanOrEqual(0.35);
  expect(finishRate(careful)).toBeLessThanOrEqual(0.6);
  const [first, second, third] = caughtByFloor(careful);
  expect([first < second, second < third]).toEqual([true, true]);
});

test('no two of a hundred seeds have the same doors', () => {
  expect(distinctRoutes(100)).toBe(100);
});

test("every door has the coach's mean, which the coach plays again on the smallest", () => {
  const doors = ALL_DOORS.map(rulesOf);
  expect(Object.keys(coachMeans).sort()).toEqual([...new Set(doors.map(doorText))].sort());
  for (const rules of doors.filter(({ pegs, symbols }) => pegs === 3 && symbols < 6))
    expect(meanAtSafe(COACH, rules), doorText(rules)).toBe(coachMeans[doorText(rules)]);
});

test("the rivals' high scores are those that their bots earn", () => {
  const runs = STRENGTHS.map(rivalsRun);
  expect(STRENGTHS.map((strength, index) => rivalsRunOn(strength, runs[index].seed))).toEqual(runs);
  expect(runs.toSorted((a, b) => a.score - b.score)).toEqual(runs);
});
