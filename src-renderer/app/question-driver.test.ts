import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { evidenceOf } from '../../src-shared/engine/board';
import { asking } from '../../src-shared/solver/questions';
import { boardOf } from '../../src-shared/testing/games';
import { HeldSolver } from '../testing/held-solver';
import { questionDriver } from './question-driver';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const ANSWER = { count: 7, codes: [] };
const PACE_MS = 1600;

/** A new object each time, as askers give. Its reactions give the actions that a game's would. */
const question = (guess = '1122', more = {}) => ({
  ...asking('fitting', evidenceOf(boardOf('1234', [guess])), {
    answered: vi.fn((answer) => ({ kind: 'answered', answer })),
    progressed: vi.fn(() => null),
    failed: vi.fn(() => ({ kind: 'failed' })),
  }),
  ...more,
});

function driven() {
  const solver = new HeldSolver();
  const act = vi.fn();
  const pending = { play: [], screens: [] };
  const catchUp = questionDriver(
    { solver, now: () => performance.now() },
    { ofPlay: () => pending.play, ofScreens: () => pending.screens, act },
  );
  function waitOn(changes) {
    Object.assign(pending, changes);
    catchUp();
  }
  return { solver, act, pending, waitOn };
}

test('a question is asked once while it is pending, and its answer becomes an action', () => {
  const { solver, act, waitOn } = driven();
  waitOn({ play: [question()] });
  waitOn({ play: [question()] });
  solver.answerWith('fitting', ANSWER);
  waitOn({ play: [question()] });
  expect(solver.asked).toMatchObject([{ topic: 'fitting', question: question().question }]);
  expect(act.mock.calls).toEqual([[{ kind: 'answered', answer: ANSWER }]]);
});

test.each(['play', 'screens'])(
  'a question of the %s is cancelled when it is no longer pending, and asked afresh if it returns',
  (asker) => {
    const { solver, waitOn } = driven();
    waitOn({ [asker]: [question('1122'), question('3344')] });
    waitOn({ [asker]: [question('3344')] });
    expect(solver.waiting).toEqual([solver.asked[1]]);
    waitOn({ [asker]: [question('1122')] });
    expect([solver.asked.length, solver.waiting]).toEqual([3, [solver.asked[2]]]);
  },
);

test('a stale answer reaches nothing, even before the driver has caught up', () => {
  const { solver, act, pending, waitOn } = driven();
  const [stale, fresh] = [question('1122'), question('3344')];
  waitOn({ play: [stale] });
  pending.play = [fresh];
  solver.answerWith('fitting', ANSWER);
  for (const reaction of [stale.answered, fresh.answered, act])
    expect(reaction).not.toHaveBeenCalled();
  expect(solver.waiting).toMatchObject([{ question: fresh.question }]);
});

test("one game's answer does not reach another game with the same question", () => {
  const { solver, act, pending, waitOn } = driven();
  waitOn({ play: [question('1122', { gameId: 'left' })] });
  pending.play = [question('1122', { gameId: 'active' })];
  solver.answerWith('fitting', ANSWER);
  expect(act).not.toHaveBeenCalled();
  expect(solver.waiting).toHaveLength(1);
});

test('two askers share one question, its progress and its answer', () => {
  const { solver, act, waitOn } = driven();
  const askers = [question(), question()];
  waitOn({ screens: askers });
  solver.asked[0].listener.progress(0.5);
  solver.answerWith('fitting', ANSWER);
  expect(solver.asked).toHaveLength(1);
  for (const { progressed, answered } of askers)
    expect([progressed.mock.calls, answered.mock.calls]).toEqual([[[0.5]], [[ANSWER]]]);
  expect(act).not.toHaveBeenCalled();
});

test('a shared question goes on when one of its askers leaves', () => {
  const { solver, waitOn } = driven();
  const [leaving, staying] = [question(), question()];
  waitOn({ screens: [leaving, staying] });
  waitOn({ screens: [staying] });
  solver.answerWith('fitting', ANSWER);
  expect(solver.asked).toHaveLength(1);
  expect([leaving.answered.mock.calls, staying.answered.mock.calls]).toEqual([[], [[ANSWER]]]);
});

test('a paced answer is held back until it has been that long in coming', () => {
  const { solver, act, waitOn } = driven();
  waitOn({ play: [question('1122', { paceMs: PACE_MS })] });
  vi.advanceTimersByTime(600);
  solver.answerWith('fitting', ANSWER);
  vi.advanceTimersByTime(PACE_MS - 601);
  expect(act).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(act).toHaveBeenCalledOnce();
});

test('a paced answer that was slow in coming is not held back', () => {
  const { solver, act, waitOn } = driven();
  waitOn({ play: [question('1122', { paceMs: PACE_MS })] });
  vi.advanceTimersByTime(PACE_MS);
  solver.answerWith('fitting', ANSWER);
  expect(act).toHaveBeenCalledOnce();
});

test('a held answer is dropped if it is overtaken, even if its question returns', () => {
  const { solver, act, waitOn } = driven();
  const paced = question('1122', { paceMs: PACE_MS });
  waitOn({ play: [paced] });
  solver.answerWith('fitting', ANSWER);
  waitOn({ play: [] });
  waitOn({ play: [paced] });
  vi.runAllTimers();
  expect(act).not.toHaveBeenCalled();
  expect(solver.waiting).toHaveLength(1);
});

test('a failure is reported once, and the question is not asked again while it stays pending', () => {
  const { solver, act, waitOn } = driven();
  waitOn({ play: [question()] });
  solver.fail('fitting');
  waitOn({ play: [question()] });
  vi.runAllTimers();
  expect([act.mock.calls, solver.asked.length]).toEqual([[[{ kind: 'failed' }]], 1]);
});
