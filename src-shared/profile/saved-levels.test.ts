import { expect, test } from 'vitest';
import { throughStorage } from '../testing/games';
import { playerOf, reasonFor } from '../testing/level-player';
import { mergeSavedGames } from './merge';

test('going back keeps the notes that the given rows prove, and a restore does not undo it', () => {
  const player = playerOf('6-7').enter('4315');
  const backedUp = { course: player.saved };
  player.act({ kind: 'toggle-note', symbol: 4, slot: 0 });
  reasonFor(player.enter('4315'));
  const { savedGames } = mergeSavedGames({ course: player.saved }, backedUp, () => false);
  expect(savedGames.course).toMatchObject({ game: { moves: [] }, notes: [[4], [], [], []] });
});

test('a restore keeps the slips made since its backup', () => {
  const player = playerOf('1-5');
  const backedUp = { course: player.saved };
  const here = { course: player.enter('231').saved };
  for (const sides of [
    [here, backedUp],
    [backedUp, here],
  ])
    expect(mergeSavedGames(...sides, () => false).savedGames.course.game.exercise.slips).toBe(1);
});

test.each([
  ['no code fits its rows', { clues: [{ guess: [1, 1, 1], exact: 1, near: 1 }] }],
  ['a row has a symbol too many', { clues: [{ guess: [1, 1, 9], exact: 0, near: 0 }] }],
  ['more than one code fits', { clues: [{ guess: [1, 1, 1], exact: 0, near: 0 }] }],
  ['it teaches the game with no secret', { task: 'learn' }],
  ['there is no such level', { level: '7-1' }],
])('a saved level is refused if %s', (_, change) => {
  const { saved, game } = playerOf('1-5');
  const edited = { ...game, exercise: { ...game.exercise, ...change } };
  expect(throughStorage({ ...saved, game: edited })).toBeNull();
});
