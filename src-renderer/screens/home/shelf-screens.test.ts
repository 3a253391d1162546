import { expect, test, vi } from 'vitest';
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { boardInPlay } from '../context';
import { homeScreen } from './home-screen';

test('a mode is set up with the options that it has', () => {
  const context = testContext();
  const modes = visit(context, homeScreen);
  modes.choose('Versus', 'Machine breaks');
  expect(modes.labels()).toEqual(['Start', 'Board', 'Strength', 'Back']);
  modes.choose('Board', 'Strength', 'Start');
  expect(boardInPlay(context)).toMatchObject({
    rules: VARIANT_RULES.super,
    robot: { strength: 'simple' },
  });
});

test('rules that cannot be played are named, and start nothing', () => {
  const context = testContext();
  const modes = visit(context, homeScreen);
  modes.choose('Free play', 'Your own board', 'Repeats');
  for (let step = 0; step < 3; step++) modes.adjust('Symbols', -1);
  expect(context.feedback.announce).toHaveBeenLastCalledWith(modes.words());
  modes.choose('Start');
  expect(modes.words()).toBe('Without repeats, 4 slots need at least 4 symbols.');
});

test('a game under way is given up only after asking', () => {
  const context = testContext({ game: { ...gameOf('1234', ['1111']), mode: 'boards' } });
  const modes = visit(context, homeScreen);
  const ended = () => context.play.events.filter(({ kind }) => kind === 'ended');
  expect(modes.valueOf('Free play')).toBe('Under way');
  modes.choose('Free play');
  expect(modes.valueOf('Go on')).toBe('Under way');
  modes.choose('Start');
  expect([modes.name(), ended().length]).toEqual(['confirm', 0]);
  modes.choose('Give up');
  expect([modes.name(), ended().length]).toEqual(['board', 1]);
});

test("today's daily opens at once, and yesterday's waits in Free play", async () => {
  const context = testContext({ game: dealt({ mode: 'daily', day: 358 }) });
  const modes = visit(context, homeScreen);
  modes.choose('Daily');
  await vi.waitFor(() => expect(modes.view().data.day).toBe(359));
  modes.send({ kind: 'menu' });
  modes.choose('Free play', "Yesterday's");
  expect(modes.view().data.day).toBe(358);
});
