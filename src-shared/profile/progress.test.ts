import { expect, test } from 'vitest';
import { evidenceOf } from '../engine/board';
import { resigned } from '../engine/moves';
import { answer } from '../solver/questions';
import { boardOf, recordOf } from '../testing/games';
import { gradingKeyOf } from './gradings';
import { mostMissed, showsSkill, trendOf } from './progress';
import { outcomeOf } from './statistics';

const gradingOf = (...guesses) =>
  answer('grading', { ...evidenceOf(boardOf('6126', guesses)), given: 0 });

test.each([
  [[60, 64, 62, 80, 84, 82], { direction: 'rising', before: 62, now: 82 }],
  [[90, 92, 94, 80, 84, 82], { direction: 'falling', before: 92, now: 82 }],
  [[30, 100, 60, 40, 100, 70], { direction: 'steady', before: 63, now: 70 }],
  [[99, 99, 99, 100, 100, 100], { direction: 'steady', before: 99, now: 100 }],
  [[10, 20, 30, 40, 50], null],
])('the trend of %j', (skills, trend) => {
  expect(trendOf(skills)).toEqual(trend);
});

test('a miss is put down to the technique that would have prevented it', () => {
  const careless = gradingOf('3344', '3355', '6126');
  expect(careless.misses).toEqual([{ rowIndex: 1, technique: 'no-marks' }]);
  const other = { misses: [{ technique: 'totals' }] };
  expect(mostMissed([careless, careless, other])).toEqual({ technique: 'no-marks', times: 2 });
  expect(mostMissed([careless, other]).technique).toBe('totals');
  expect(mostMissed([gradingOf('6126')])).toBeUndefined();
});

test.each([
  [{}, true],
  [{ assisted: true }, false],
  [{ practice: true }, false],
  [{ board: resigned(boardOf('1234')) }, false],
  [{ mode: 'machine-breaks' }, false],
])('a game with %j shows skill: %s', (change, shows) => {
  const record = recordOf('a', 3);
  expect(showsSkill(outcomeOf({ ...record, game: { ...record.game, ...change } }))).toBe(shows);
});

test('two endings of one game are graded apart', () => {
  expect(gradingKeyOf(boardOf('6126', ['6126']))).not.toBe(
    gradingKeyOf(boardOf('6126', ['1122', '6126'])),
  );
});
