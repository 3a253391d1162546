import { expect, test } from 'vitest';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { homeScreen } from './home-screen';

test('rules that cannot be played are named, and start nothing', () => {
  const context = testContext();
  const modes = visit(context, homeScreen);
  modes.choose('Play', 'Free play', 'Your own board', 'Repeats');
  for (let step = 0; step < 3; step++) modes.adjust('Symbols', -1);
  expect(context.feedback.announce).toHaveBeenLastCalledWith(modes.words());
  modes.choose('Start');
  expect(modes.words()).toBe('Without repeats, 4 slots need at least 4 symbols.');
});

test('a game under way is given up only after asking', () => {
  const context = testContext({ game: { ...gameOf('1234', ['1111']), mode: 'boards' } });
  const modes = visit(context, homeScreen);
  const ended = () => context.play.events.filter(({ kind }) => kind === 'ended');
  expect(modes.valueOf('Play')).toBe('Under way');
  modes.choose('Play');
  expect(modes.valueOf('Continue')).toBe('Under way');
  modes.choose('Free play', 'Start');
  expect([modes.name(), ended().length]).toEqual(['confirm', 0]);
  modes.choose('Give up');
  expect([modes.name(), ended().length]).toEqual(['board', 1]);
});

test.each(MACHINE_IDS)("the %s's story starts its program in the Original layout", (machine) => {
  const context = testContext({
    preferences: { machine },
    game: { ...gameOf('1234'), mode: 'boards' },
  });
  const page = visit(context, homeScreen);
  page.choose('Play', 'The original');
  expect(page.words()).toMatch(
    { spectrum: /their name is lost/, atari: /Ryan Collins wrote GozMind/ }[machine],
  );
  page.choose('Play it as it was');
  expect(page.view()).toMatchObject({ kind: 'board', layout: 'original', heading: null });
});
