import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GpuTimer, QualityLadder } from './quality';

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

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Draws frames that take the GPU these times, and gives the verdicts. */
function verdictsOn(frames, afterDrawing = () => {}) {
  const verdicts = [];
  const gl = {
    UNSIGNALED: 'busy',
    getSyncParameter: ({ doneAt }) => (performance.now() < doneAt ? 'busy' : 'done'),
    flush() {},
    deleteSync() {},
  };
  const timer = new GpuTimer(gl, (ms) => verdicts.push(ms));
  for (const ms of frames) {
    gl.fenceSync = () => ({ doneAt: performance.now() + ms });
    timer.follow();
    afterDrawing(timer);
    vi.advanceTimersByTime(1000);
  }
  return verdicts;
}

test('a GPU that is slow at every frame is reported slow', () => {
  expect(verdictsOn(Array(9).fill(201))).toEqual([200]);
});

test('frames that were held up by other work do not count against it', () => {
  expect(verdictsOn([400, 400, 1, 400, 400, 1, 400, 400, 1])).toEqual([0]);
});

test('a frame that was drawn before a restart is not timed', () => {
  expect(verdictsOn(Array(20).fill(400), (timer) => timer.restart())).toEqual([]);
});
