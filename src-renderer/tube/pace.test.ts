import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GpuTimer } from './pace';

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
