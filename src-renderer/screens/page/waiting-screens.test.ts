import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { machineById } from '../../machines';
import { Video } from '../../machines/video';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { homeScreen } from '../home/home-screen';
import { waitingScreen } from './waiting-screens';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a short wait leaves the last picture on the tube, with nothing to click, and a long one is shown', () => {
  const context = testContext();
  const { view } = visit(context, homeScreen);
  const video = new Video();
  const scene = { machine: machineById('atari'), inputAt: 0, switchedAt: 0 };
  const changes = () => video.fieldAt({ ...scene, view: view() }, 60_000).changed.length;
  const middle = { x: 100, y: 100 };
  changes();
  expect(video.intentAt(middle)).toMatchObject({ kind: 'choose' });

  context.navigation.open(
    waitingScreen(
      context,
      () => 'Wait',
      new Promise(() => {}),
      () => {},
    ),
  );
  expect([changes(), video.intentAt(middle)]).toEqual([0, undefined]);
  vi.advanceTimersByTime(300);
  expect(changes()).toBeGreaterThan(0);
});
