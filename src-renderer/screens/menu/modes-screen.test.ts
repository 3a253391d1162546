import { expect, test, vi } from 'vitest';
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInHand } from '../context';
import { modesScreen } from './modes-screen';

test('a mode is set up with the options that its descriptor lists', () => {
  const context = testContext();
  const modes = visit(context, modesScreen);
  modes.choose('Machine breaks');
  expect(modes.labels()).toEqual(['Start', 'Board', 'Strength', 'Back']);
  modes.choose('Board', 'Strength', 'Start');
  expect(gameInHand(context)).toMatchObject({
    rules: VARIANT_RULES.super,
    codemaker: { strength: 'simple' },
  });
});

test('rules that cannot be played are named, and start nothing', () => {
  const context = testContext();
  const modes = visit(context, modesScreen);
  modes.choose('Boards', 'Repeats');
  for (let step = 0; step < 3; step++) modes.adjust('Symbols', -1);
  expect(context.feedback.announce).toHaveBeenLastCalledWith(modes.words());
  modes.choose('Start');
  expect(modes.words()).toBe('Without repeats, 4 pegs need at least 4 symbols.');
});

test('a game under way is given up only after asking', () => {
  const context = testContext({ game: { ...gameOf('1234', ['1111']), mode: 'boards' } });
  const modes = visit(context, modesScreen);
  const ended = () => context.play.events.filter(({ kind }) => kind === 'ended');
  expect(modes.valueOf('Boards')).toBe('Under way');
  modes.choose('Boards', 'Start');
  expect([modes.name(), ended().length]).toEqual(['confirm', 0]);
  modes.choose('Give up');
  expect([modes.name(), ended().length]).toEqual(['board', 1]);
});

test("the daily's page offers yesterday's game beside today's", async () => {
  const context = testContext({ game: dealt({ mode: 'daily', day: 358 }) });
  const modes = visit(context, modesScreen);
  modes.choose('Daily');
  expect(modes.labels()).toEqual(["Play today's", "Finish yesterday's", 'Back']);
  modes.choose('Play');
  await vi.waitFor(() => expect(modes.view().day).toBe(359));
});
