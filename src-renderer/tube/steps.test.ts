import { expect, test } from 'vitest';
import { QualityLadder } from './steps';

const MINUTE = 60_000;

function qualitiesAt(ladder, ...times) {
  return times.map((now) => (ladder.retry(now), ladder.current));
}

test('slow frames step down twice, and the tube climbs back a step at a time', () => {
  const ladder = new QualityLadder();
  const afterFrames = [50, 51, 120, 121].map((ms) => (ladder.judge(ms, 0), ladder.current));
  expect(afterFrames).toEqual(['full', 'light', 'light', '2d']);
  const later = [1, 2, 5, 6].map((minutes) => minutes * MINUTE);
  expect(qualitiesAt(ladder, ...later)).toEqual(['2d', 'light', 'light', 'full']);
});

test('a lost context is tried again soon, and less often each time that it fails', () => {
  const ladder = new QualityLadder();
  expect(ladder.lose(0)).toBe(3000);
  expect(qualitiesAt(ladder, 2999, 3000)).toEqual(['2d', 'full']);
  expect(ladder.lose(3000)).toBe(6000);
});

test('a GPU that copes with the whole effect starts afresh', () => {
  const ladder = new QualityLadder();
  ladder.retry(ladder.lose(0));
  ladder.judge(1, MINUTE);
  expect(ladder.lose(MINUTE)).toBe(3000);
});
