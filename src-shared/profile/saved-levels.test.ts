import { expect, test } from 'vitest';
import { playerOf, reasonFor } from '../testing/pupil';
import { mergeSavedGames } from './merge';
import { decodeSavedGame, encodeSavedGame } from './stored-saved-game';

const NOTHING_FINISHED = { isFinished: () => false, hasShown: () => false };

test('going back keeps the notes that the given rows prove, and a restore does not undo it', () => {
  const player = playerOf('6-7').enter('4315');
  const backedUp = { course: player.saved };
  player.act({ kind: 'toggle-note', symbol: 4, slot: 0 });
  reasonFor(player.enter('4315'));
  const { savedGames } = mergeSavedGames({ course: player.saved }, backedUp, NOTHING_FINISHED);
  expect(savedGames.course).toMatchObject({
    game: { board: { moves: [] } },
    notes: [[4], [], [], []],
  });
});

test('a restore keeps the wrong answers given since its backup', () => {
  const player = playerOf('1-5');
  const backedUp = { course: player.saved };
  const here = { course: player.enter('231').saved };
  for (const sides of [
    [here, backedUp],
    [backedUp, here],
  ])
    expect(mergeSavedGames(...sides, NOTHING_FINISHED).savedGames.course.game.wrongAnswers).toBe(1);
});

test.each([
  ['no code fits its rows', { clues: ['111 1,1'] }],
  ['a row has a symbol too many', { clues: ['119 0,0'] }],
  ['more than one code fits', { clues: ['111 0,0'] }],
  ['it teaches the game with no secret', { task: 'learn' }],
  ['there is no such level', { level: '7-1' }],
])('a saved level is refused if %s', (_, change) => {
  const stored = encodeSavedGame(playerOf('1-5').saved);
  expect(decodeSavedGame(stored)).not.toBeNull();
  expect(decodeSavedGame({ ...stored, ...change })).toBeNull();
});
