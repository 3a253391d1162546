import { expect, test } from 'vitest';
import { Steps } from './steps';

const MINUTE = 60_000;

function stepsAt(steps, ...times) {
  return times.map((now) => (steps.retry(now), steps.current));
}

test('slow frames step down twice, and the tube climbs back a step at a time', () => {
  const steps = new Steps();
  const afterFrames = [50, 51, 120, 121].map((ms) => (steps.judge(ms, 0), steps.current));
  expect(afterFrames).toEqual(['full', 'light', 'light', '2d']);
  const later = [1, 2, 5, 6].map((minutes) => minutes * MINUTE);
  expect(stepsAt(steps, ...later)).toEqual(['2d', 'light', 'light', 'full']);
});

test('a lost context is tried again soon, and less often each time that it fails', () => {
  const steps = new Steps();
  expect(steps.lose(0)).toBe(3000);
  expect(stepsAt(steps, 2999, 3000)).toEqual(['2d', 'full']);
  expect(steps.lose(3000)).toBe(6000);
});

test('a GPU that copes with the whole effect starts afresh', () => {
  const steps = new Steps();
  steps.retry(steps.lose(0));
  steps.judge(1, MINUTE);
  expect(steps.lose(MINUTE)).toBe(3000);
});
