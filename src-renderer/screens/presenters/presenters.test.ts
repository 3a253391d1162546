import { expect, test } from 'vitest';
import { rowsOf } from '../../../src-shared/engine/board';
import { finishedRun } from '../../../src-shared/testing/contestant';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { testContext } from '../../testing/context';
import { speechOf } from '../board/event-speech';

test("the history does not call the machine's win the player's", () => {
  const player = new Player(dealt({ mode: 'machine-breaks' }));
  player.act({ kind: 'robot-guess', guess: [1, 2, 3, 4] });
  player.enter('1111');
  expect(testContext().present(player.game).outcome()).toBe('Took 1');
});

test('a loss is spoken in the words that the tube shows', () => {
  const { game } = finishedRun(0);
  const speech = speechOf(testContext(), {
    kind: 'row-scored',
    row: rowsOf(game.board).at(-1),
    game,
  });
  expect(speech).toContain('Caught!');
});
